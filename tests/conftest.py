import pytest


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="run every test at its full size")


@pytest.fixture(scope="session")
def size(request):
    """size(20, 1000) is 20 in the usual run, and 1000 with --full."""
    return lambda small, full: full if request.config.getoption("--full") else small
