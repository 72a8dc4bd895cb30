"""Adds to the OpenAPI description what no HTTP route names. The page's types are generated from it."""

from typing import Any

from fastapi import FastAPI
from pydantic import TypeAdapter

from ..table.protocol.messages import LiveMessage
from ..table.protocol.replay import Frame
from ..table.protocol.requests import LiveRequest
from ..web.board_layout import Layout

_REF = "#/components/schemas/{model}"
_LIVE = (
    "A WebSocket to `/api/games/{id}/live` first sends `Tokens`, and then any `LiveRequest`. It is sent `LiveMessage`s."
)


class DescribedApp(FastAPI):
    def openapi(self) -> dict[str, Any]:
        if self.openapi_schema:
            return self.openapi_schema
        described = super().openapi()
        adapter: TypeAdapter[Any] = TypeAdapter(tuple[LiveRequest, LiveMessage, Layout, Frame])
        schemas = adapter.json_schema(ref_template=_REF)["$defs"] | described["components"]["schemas"]
        for key in ("played", "better"):  # the coach, a layer below the table, knows them only as dicts
            schemas["Mistake"]["properties"][key] = {"$ref": _REF.format(model="Choice")}
        described["info"]["description"] = _LIVE
        described["components"]["schemas"] = dict(sorted(schemas.items()))
        return described
