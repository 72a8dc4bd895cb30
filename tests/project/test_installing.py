"""Installed outside the checkout, the game has all that it needs."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

from tests.server.matches import Match
from tests.servers import Server, eventually

ROOT = Path(__file__).parent.parent.parent


def run(*command, cwd=None):
    done = subprocess.run(list(map(str, command)), cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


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
    with httpx.Client(base_url=server.url, timeout=120, trust_env=False) as client:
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


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_the_installed_package_plays(clone, tmp_path, source):
    uv, environment = (sys.executable, "-m", "uv"), tmp_path / "environment"
    if source == "wheel":  # by way of a source distribution, which is then tested too
        run(*uv, "build", "--out-dir", tmp_path / "dist", clone)
        [package] = (tmp_path / "dist").glob("*.whl")
    else:
        package = f"git+{clone.as_uri()}"
    run(*uv, "venv", "--python", sys.executable, environment)
    run(*uv, "pip", "install", "--python", environment, "--constraints", ROOT / "requirements" / "play.txt", package)
    shutil.rmtree(clone)
    with Server(tmp_path, command=[environment / "bin" / "sjorovaron"]) as server:
        plays(server)


def test_the_readmes_one_command_plays_and_installs_only_once(clone, tmp_path):
    command = [sys._base_executable, clone / "scripts" / "play.py"]
    with Server(tmp_path, command=command) as server:
        plays(server)
    assert re.fullmatch(r"[\d.]+\n", run(*command, "--version"))
