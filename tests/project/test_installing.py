"""Installed outside the checkout, the game has all that it needs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.server.matches import Match
from tests.servers import Server, client_for, eventually

ROOT = Path(__file__).parent.parent.parent
UV = (sys.executable, "-m", "uv")


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(autouse=True)
def only_what_is_installed(monkeypatch):
    monkeypatch.delenv("PYTHONPATH", raising=False)
    monkeypatch.delenv("PYTHONDONTWRITEBYTECODE", raising=False)  # or each process compiles every import again


@pytest.fixture
def clone(tmp_path):
    """A repository of the checkout as it is now, committed or not."""
    clone = tmp_path / "sjörövarön clone"
    for name in run("git", "ls-files", "-z", "--cached", "--others", "--exclude-standard", cwd=ROOT).split("\0"):
        if (ROOT / name).is_file():
            (clone / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, clone / name)
    run("git", "init", cwd=clone)
    run("git", "add", ".", cwd=clone)
    run("git", "-c", "user.name=test", "-c", "user.email=test@example.org", "commit", "--message=copy", cwd=clone)
    return clone


def plays(server):
    with client_for(server.url) as client:
        game = Match.start(client, seats=[{"bot": "mate"}, {"bot": "deckhand"}])
        assert "Spela nu" in client.get("/", headers={"Accept-Language": "sv"}).text
        assert list(client.get("/api/options").json()["islands"]) == ["kidd", "skerry"]

        # Follows every link from the two pages, as a browser would.
        links = r'(?:href=|src=|from |url\()"([^"#]+\.(?:js|css|svg|ttf))"'
        fetched, waiting = set(), [client.base_url.join(path) for path in ("/", f"/games/{game.id}")]
        while waiting:
            if (url := waiting.pop()) not in fetched:
                fetched.add(url)
                waiting += map(url.join, re.findall(links, client.get(url).raise_for_status().text))
        assert {Path(url.path).suffix for url in fetched} == {"", ".js", ".css", ".svg", ".ttf"}
        eventually(lambda: game.look()["state"]["to_act"] is None)


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """Shared, so that the dependencies are compiled once. Each install removes all that it does not ask for."""
    run(*UV, "venv", "--python", sys.executable, folder := tmp_path_factory.mktemp("environment"))
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_package_plays(clone, tmp_path, environment, source):
    if source == "wheel":  # by way of a source distribution, which is then tested too
        run(*UV, "build", "--out-dir", tmp_path / "dist", clone)
        [package] = (tmp_path / "dist").glob("*.whl")
    else:
        package = f"git+{clone.as_uri()}"
    flags = ("--exact", "--reinstall-package", "sjorovaron", "--constraints", ROOT / "requirements" / "play.txt")
    run(*UV, "pip", "install", "--python", environment, *flags, package)
    shutil.rmtree(clone)
    with Server(tmp_path, command=[environment / "bin" / "sjorovaron"]) as server:
        plays(server)


def test_the_readmes_one_command_plays_and_installs_only_once(clone, tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_COMPILE", "false")  # most of the files are never imported
    command = [sys._base_executable, clone / "scripts" / "play.py"]
    assert "Installing into .venv" in run(*command, "--version")
    assert re.fullmatch(r"[\d.]+\n", run(clone / ".venv" / "bin" / "sjorovaron", "--version"))
    for file in list(clone.glob(".venv/lib/*/site-packages/*.pth")):
        assert file.read_bytes().isascii()  # Python 3.11 on Windows reads it in the local code page
        file.unlink()  # Python skips one that iCloud has marked as hidden
    with Server(tmp_path, command=command) as server:
        plays(server)
    assert re.fullmatch(r"[\d.]+\n", run(*command, "--version"))
