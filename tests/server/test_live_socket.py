"""The live connection's short way past ASGI."""

import json

import pytest
from websockets.frames import TEXT, Frame

from sjorovaron.server import live_socket
from tests.server.matches import Match
from tests.servers import eventually, hear, listening


@pytest.mark.parametrize("length", [0, 125, 126, 2**16 - 1, 2**16])
def test_its_frames_are_those_of_the_websockets_library(length):
    text = b"x" * length
    assert live_socket._frame_header(length) + text == Frame(TEXT, text).serialize(mask=False)


def test_it_stops_reading_while_messages_wait_and_then_answers_them_all(own_client, monkeypatch):
    async def run_asgi(self):
        sockets.append(self)
        await plain(self)

    sockets, plain = [], live_socket.LiveSocket.run_asgi
    monkeypatch.setattr(live_socket.LiveSocket, "run_asgi", run_asgi)
    with listening(own_client, Match.start(own_client).id) as client:
        hear(client)
        (socket,) = sockets
        socket.writable.clear()  # so the first answer waits, and the other messages behind it
        for _ in range(10):
            client.send(json.dumps({"ping": True}))
        eventually(lambda: not socket.transport.is_reading())
        socket.loop.call_soon_threadsafe(socket.writable.set)
        assert [hear(client) for _ in range(10)] == [{"pong": True}] * 10
