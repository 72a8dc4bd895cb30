"""Many onlookers who come to one game and go again, with a count of what they are sent."""

import asyncio
import json

from websockets.asyncio.client import connect


def messages_to_a_crowd(id, ports, onlookers):
    """They come one by one, to these servers in turn, and all but two then go. Everybody must learn the right count."""
    return asyncio.run(asyncio.wait_for(_come_and_go(id, ports, onlookers), 300))


async def _come_and_go(id, ports, onlookers):
    counts, messages, heard = {}, [], asyncio.Event()

    async def listen(socket):
        async for message in socket:
            messages.append(len(message))
            counts[socket] = json.loads(message)["company"]["onlookers"]
            heard.set()

    async def until(condition):
        while not condition():
            heard.clear()
            await heard.wait()

    sockets = []
    async with asyncio.TaskGroup() as listeners:
        for number in range(onlookers):
            sockets.append(
                await connect(f"ws://127.0.0.1:{ports[number % len(ports)]}/api/games/{id}/live", proxy=None)
            )
            await sockets[-1].send("{}")
            listeners.create_task(listen(sockets[-1]))
            await until(lambda: sockets[-1] in counts)
        await until(lambda: all(counts[socket] == onlookers for socket in sockets))
        while sockets:
            if len(sockets) == 2:
                await until(lambda: all(counts[socket] == 2 for socket in sockets))
            await sockets.pop().close()
    return len(messages)
