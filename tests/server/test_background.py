import asyncio

from sjorovaron.server.tables.background import Background


def test_no_work_begins_once_it_is_closed():
    async def work():
        done.append(True)

    async def start_late():
        background = Background()
        await background.start(work())
        await background.close()
        await asyncio.wait([background.start(work())])

    done = []
    asyncio.run(start_late())
    assert done == [True]
