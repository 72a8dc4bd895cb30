"""What import-linter cannot say about the layers: what is really loaded, by way of other packages too."""

import subprocess
import sys

import pytest

SERVERS_OWN = {"alembic", "fastapi", "multiprocessing", "orjson", "prometheus_client", "sqlalchemy", "starlette"}
EVERY_MODULE = """
import importlib, pkgutil
for module in pkgutil.walk_packages(importlib.import_module("{0}").__path__, "{0}."):
    importlib.import_module(module.name)
"""


def loaded_by(code):
    """The top-level packages."""
    script = f"import sys; before = set(sys.modules)\n{code}\nprint(*set(sys.modules) - before)"
    return {
        name.partition(".")[0] for name in subprocess.check_output([sys.executable, "-c", script], text=True).split()
    }


@pytest.mark.parametrize(
    ("code", "needs"),
    [
        pytest.param(EVERY_MODULE.format("sjorovaron.engine"), set(), id="engine"),
        pytest.param("from sjorovaron.bots import make_bot; make_bot('deckhand'); make_bot('mate')", set(), id="mate"),
        pytest.param(EVERY_MODULE.format("sjorovaron.bots"), {"numpy"}, id="captain"),
    ],
)
def test_what_it_needs_beyond_the_standard_library(code, needs):
    assert loaded_by(code) - sys.stdlib_module_names == {"sjorovaron", *needs}


def test_the_table_loads_nothing_of_a_server():
    loaded = loaded_by(EVERY_MODULE.format("sjorovaron.table"))
    assert "pydantic" in loaded
    assert loaded & SERVERS_OWN == set()
