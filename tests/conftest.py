import pytest

from sjorovaron.server.tables import scheduler
from tests.servers import hosted, storage_at


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run every test at its full size")


@pytest.fixture(scope="session")
def size(request):
    """size(20, 1000) is 20 in the usual run, and 1000 with --full."""
    return lambda small, full: full if request.config.getoption("--full") else small


@pytest.fixture
def quick_scheduler(monkeypatch):
    """For servers in this process: clocks ring, and turns are taken up, without delay."""
    for name in ("TICK_SECONDS", "ORPHAN_SECONDS", "GRACE_SECONDS"):
        monkeypatch.setattr(scheduler, name, 0.05)


@pytest.fixture
def storage(tmp_path):
    with storage_at(f"sqlite:///{tmp_path / 'games.sqlite'}") as storage:
        yield storage


@pytest.fixture
def client(storage, caplog):
    with hosted(storage) as client:
        yield client
    # A bot that fails is only logged, since the table goes on. A test that expects that clears the log.
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []
