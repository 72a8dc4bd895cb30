def pytest_ignore_collect(collection_path, config):
    if collection_path.name == "test_lowest_versions.py" and not config.getoption("--full"):
        return True
    return None
