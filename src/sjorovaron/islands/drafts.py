"""An island that is still being drawn: a Plan with any terrain, whose places may be "" and whose lists may be short."""

from collections.abc import Iterator, Mapping
from typing import Any

from ..engine.island import Island
from ..engine.island_plan import BOATS, SITES, Plan, Terrain
from . import checks, file_format
from .faults import Fault, FaultCode


def read(data: Mapping[str, Any]) -> Plan:
    """From the keys of an island's file. Raises IslandError if one that is there is malformed."""
    return file_format.read_data(data, draft=True)


def faults(plan: Plan) -> list[Fault]:
    """With none, the draft is a sound island."""
    return [*missing(plan), *wrong(Island(plan))]


def missing(plan: Plan) -> Iterator[Fault]:
    """In the order in which one would draw them."""
    if not any(Terrain.LAND in row for row in plan.rows):
        yield Fault(FaultCode.NO_LAND)
    if not plan.currents:
        yield Fault(FaultCode.NO_RIVER)
    if not plan.jetty:
        yield Fault(FaultCode.NO_JETTY)
    elif not plan.launch:
        yield Fault(FaultCode.NO_LAUNCH, (plan.jetty,))
    if not plan.mortar:
        yield Fault(FaultCode.NO_MORTAR)
    if len(plan.boats) < BOATS:
        yield Fault(FaultCode.TOO_FEW_BOATS, parameters={"count": BOATS - len(plan.boats)})
    if len(plan.sites) < SITES:
        yield Fault(FaultCode.TOO_FEW_SITES, parameters={"count": SITES - len(plan.sites)})
    if not plan.name:
        yield Fault(FaultCode.NO_NAME)


def wrong(island: Island) -> list[Fault]:
    return [*checks.unplayable(island), *checks.unsound(island)]
