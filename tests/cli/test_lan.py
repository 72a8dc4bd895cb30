"""`sjorovaron --lan`."""

import io
import signal

import ifaddr
import pytest
import segno

from sjorovaron.cli import serve
from sjorovaron.server import run_server
from sjorovaron.server.config import ServerConfig
from tests.server.matches import Match
from tests.servers import COMMAND, Server, client_for


def test_the_home_networks_address_comes_before_those_of_containers_and_tunnels(monkeypatch):
    interfaces = {
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "eth1": "169.254.3.4",
        "eth2": "10.1.2.3",
        "eth3": ("fe80::1", 0, 2),
        "wlan0": "192.168.0.7",
    }
    adapters = [ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in interfaces.items()]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)
    assert run_server.lan_addresses() == ["192.168.0.7", "10.1.2.3", "172.17.0.1"]


@pytest.mark.parametrize("nearby", [["http://192.168.0.7:1699/", "http://10.1.2.3:1699/"], []])
def test_it_prints_the_address_its_qr_code_and_a_word_on_the_firewall(capsys, nearby):
    serve._invite(ServerConfig(lan_url=next(iter(nearby), None), beyond_loopback=True), nearby)
    printed, code = capsys.readouterr().out, io.StringIO()
    if nearby:
        segno.make(nearby[0], micro=False).terminal(code, compact=True, border=2)
    wanted = [*nearby, code.getvalue(), "firewall"] if nearby else ["on no network"]
    assert [part for part in wanted if part not in printed] == []


def test_its_lobbies_offer_the_address_that_it_printed(tmp_path):
    with (
        Server(tmp_path, "--lan", command=COMMAND) as server,
        client_for(server.url) as client,
    ):
        front = client.get(f"{Match.lobby(client).path}/invitation").json()["front"]
        assert client.get("/healthz", headers={"Host": "attic.local"}).status_code == 200
        server.process.send_signal(signal.SIGTERM)
        printed = server.process.stdout.read()
    assert front == next((f"http://{ip}:{server.port}/" for ip in run_server.lan_addresses()), None)
    assert (front or "on no network") in printed
