import gc

import pytest

from sjorovaron.server.tables import scheduler
from tests.servers import client_for, hosted, storage_at


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run every test at its full size")


def pytest_collection_finish():
    gc.freeze()  # or every full collection walks all that the tests import


@pytest.fixture(scope="session")
def size(request):
    """size(20, 1000) is 20 in the usual run, and 1000 with --full."""
    return lambda small, full: full if request.config.getoption("--full") else small


@pytest.fixture
def quick_scheduler(monkeypatch):
    """For servers in this process: turns time out, and bots' turns are taken up, without delay."""
    for name in ("TICK_SECONDS", "ORPHAN_SECONDS", "GRACE_SECONDS"):
        monkeypatch.setattr(scheduler, name, 0.05)


@pytest.fixture(scope="module")
def shared_server(tmp_path_factory):
    """Its storage and address. A server takes longer to start than most tests take to run."""
    with (
        storage_at(f"sqlite:///{tmp_path_factory.mktemp('shared') / 'games.sqlite'}") as storage,
        hosted(storage, limit_factor=1000) as client,
    ):
        yield storage, client.base_url


@pytest.fixture
def storage(request):
    """A database with no games: the one behind `client`, if the test has that."""
    if "client" in request.fixturenames:
        yield request.getfixturevalue("shared_server")[0]
    else:
        with storage_at(f"sqlite:///{request.getfixturevalue('tmp_path') / 'games.sqlite'}") as storage:
            yield storage


@pytest.fixture
def no_errors_logged(caplog):
    """A bot that fails is only logged, since the table goes on. A test that expects that clears the log."""
    yield
    assert [record.getMessage() for record in caplog.get_records("call") if record.levelname == "ERROR"] == []


@pytest.fixture
def client(shared_server, no_errors_logged):
    """For the server that the module's tests share. Its games are deleted after each."""
    storage, url = shared_server
    with client_for(url) as client:
        yield client
    storage.delete([game.id for game in storage.listings()])


@pytest.fixture
def own_client(storage, no_errors_logged):
    """For a new server with the usual limits, which the test may break or fill."""
    with hosted(storage) as client:
        yield client
