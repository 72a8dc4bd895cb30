"""`sjorovaron site`, but for Python's archives: tests/browser builds those, and runs them."""

import json
import re
import sys
from pathlib import Path
from urllib.parse import urljoin

import pytest

from sjorovaron import art, cli
from sjorovaron.static_site import contents, downloads, python_archives

ISLAND = Path(__file__).parent.parent / "islands" / "sample_island.toml"


@pytest.fixture
def run(monkeypatch, tmp_path):
    """Returns the failure, or None."""
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))

    def run(*flags):
        monkeypatch.setattr(sys, "argv", ["sjorovaron", "site", str(tmp_path / "site"), "--generated=1", *flags])
        with pytest.raises(SystemExit) as stopped:
            cli.main()
        return stopped.value.code

    return run


@pytest.fixture
def quickly(monkeypatch):
    monkeypatch.setattr(python_archives, "pack", lambda _: ({}, {"game": b"game"}))
    monkeypatch.setattr(art, "paint", lambda _: "<svg/>")
    monkeypatch.setattr(contents, "board_layout", lambda *_: {})


def files_in(folder):
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in folder.rglob("*") if file.is_file()}


def test_a_site_names_only_its_own_files_and_a_new_one_takes_its_place_whole(run, quickly, tmp_path):
    assert run() is None
    first = files_in(tmp_path / "site")
    for name, content in first.items():
        pattern = {
            "html": r'(?:href|src)="([^"#]+)',
            "js": r'(?m)(?:^import |from |\bimport\()"(\.[^"]+)"',
            "css": r'url\("([^"#]+)',
        }
        code = re.sub(r"(?s)/\*\*.*?\*/", "", content.decode(errors="replace"))
        named = {urljoin(name, link) for link in re.findall(pattern.get(name.rpartition(".")[2], "$^"), code)}
        assert {link for link in named if link and link + "index.html" * link.endswith("/") not in first} == set(), name
    assert not re.search(b"play-with-friends|to-editor", first["sv/index.html"])

    (tmp_path / "site" / "CNAME").write_text("pirates.test")
    assert run("--server", "HTTPS://Pirates.test/ours", "--island", str(ISLAND)) is None
    second = files_in(tmp_path / "site")
    assert set(second) == {*json.loads(second["site-files.json"]), "site-files.json", "CNAME"}
    assert len([*(tmp_path / "site").glob("v*")]) == 1
    assert second["service-worker.js"] != first["service-worker.js"]
    front = second["sv/index.html"].decode()
    assert re.findall(r'href="(http[^"]+)', front) == [
        f"https://pirates.test/ours/{page}" for page in ("?friends", "editor")
    ]
    assert 'data-island="sample_island"' in front


def test_it_overwrites_nothing_but_an_earlier_site(run, tmp_path):
    (tmp_path / "site").mkdir()
    (tmp_path / "site" / "index.html").write_text("mine")
    assert "holds other files, such as index.html" in run()
    assert "--server cannot be used" in run("--server", "pirates.test")
    assert files_in(tmp_path / "site") == {"index.html": b"mine"}


def test_it_says_which_tool_is_missing_and_takes_no_file_with_another_hash(run, tmp_path, monkeypatch):
    monkeypatch.setenv("PATH", str(tools := tmp_path / "tools"))
    tools.mkdir()

    def install(name, script):
        (tools / name).write_text(f"#!/bin/sh\n{script}")
        (tools / name).chmod(0o755)

    assert "node is needed to run Pyodide, and is not on the PATH" in run()
    install("node", "")
    assert "npm is needed to fetch Pyodide" in run()
    install("npm", "echo no network >&2; exit 1")
    assert re.search(r"could not fetch Pyodide.*\nno network", run())
    install("npm", "echo something else > pyodide.tgz")
    assert "is not what its hash says" in run()
    monkeypatch.setattr(downloads, "find_spec", lambda _: None)
    with pytest.raises(downloads.CannotBuild, match="pip is needed"):
        downloads.wheels(print)
    assert files_in(tmp_path / "cache") == {}
    assert not (tmp_path / "site").exists()
