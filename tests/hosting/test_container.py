"""What can be run of the container with no Docker: its command, its variables, its health check, and Caddy."""

import json
import re
import socket
import ssl
import subprocess
import sys
from contextlib import ExitStack, suppress
from pathlib import Path

import httpx
import yaml
from websockets.sync.client import connect

from tests.server.matches import Match
from tests.servers import COMMAND, clean_environment, eventually, hear

ROOT = Path(__file__).parent.parent.parent
DOCKERFILE = (ROOT / "Dockerfile").read_text().replace("\\\n", " ")
SERVICES = yaml.safe_load((ROOT / "compose.yaml").read_text())["services"]


def free_ports(count):
    with ExitStack() as held:
        return [held.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1] for _ in range(count)]


def instruction(name):
    return re.search(rf"^{name} (.*)", DOCKERFILE, re.MULTILINE)[1]


def test_the_images_command_serves_a_game_behind_caddy_and_keeps_it_in_the_volume(tmp_path):
    port, https = free_ports(2)
    given = dict(pair.split("=", 1) for pair in instruction("ENV").split() if pair.startswith("SJOROVARON_"))
    given |= SERVICES["game"]["environment"]
    [volume] = (each.partition(":")[2] for each in SERVICES["game"]["volumes"])
    variables = {"DOMAIN": f"localhost:{https}", "PASSWORD": "parrot"}
    environment = {
        name: re.sub(r"\$\{(\w+)[^}]*\}", lambda found: variables[found[1]], value).replace(volume, str(tmp_path))
        for name, value in given.items()
    } | {"SJOROVARON_PORT": str(port), "SJOROVARON_HOST": "127.0.0.1"}
    _, *arguments = json.loads(instruction("CMD"))
    _, *check = json.loads(instruction("HEALTHCHECK").partition("CMD")[2].replace(instruction("EXPOSE"), str(port)))

    def is_healthy():
        return subprocess.run([sys.executable, *check], capture_output=True).returncode == 0

    on_loopback = "admin off\nskip_install_trust\nauto_https disable_redirects"
    config = (ROOT / "Caddyfile").read_text().replace("admin off", on_loopback)
    config = config.replace(
        f"reverse_proxy game:{instruction('EXPOSE')}", f"bind 127.0.0.1\nreverse_proxy 127.0.0.1:{port}"
    )
    (tmp_path / "Caddyfile").write_text(config)
    homes = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), str(tmp_path))

    assert not is_healthy()
    with ExitStack() as running, (tmp_path / "log").open("w") as log:

        def start(*command, **more):
            process = subprocess.Popen(command, cwd=tmp_path, env=clean_environment(**more), stdout=log, stderr=log)
            running.enter_context(process)
            running.callback(process.terminate)
            return process

        server = start(*COMMAND, *arguments, **environment)
        start("caddy", "run", **variables, **homes)
        eventually(is_healthy)
        [authority] = eventually(lambda: [*tmp_path.glob("caddy/pki/authorities/local/root.crt")])
        trusting, url = ssl.create_default_context(cafile=authority), f"https://localhost:{https}"
        client = running.enter_context(httpx.Client(base_url=url, verify=trusting, trust_env=False))

        def answers():
            with suppress(httpx.TransportError):
                return client.get("/healthz").is_success

        eventually(answers)
        assert client.get("/metrics").status_code == 404
        assert client.post("/api/lobbies", json={}).json()["cause"] == "password_needed"
        client.headers["Sjorovaron-Password"] = "parrot"
        game = Match.start(client)
        assert client.get(f"{game.path}/invitation").json()["link"] == f"{url}/games/{game.id}"
        with connect(f"wss://localhost:{https}{game.path}/live", ssl=trusting, origin=url, proxy=None) as live:
            live.send("{}")
            assert hear(live)["report"]["id"] == game.id

        server.terminate()
        assert server.wait() == 0
        assert client.get(game.path).status_code == 502
    assert (tmp_path / "games.sqlite").exists()
    assert game.id not in (tmp_path / "log").read_text()
