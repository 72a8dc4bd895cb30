"""The table on its own: no database, no thread and no socket."""

import json
import socket
import threading

import pytest
from pydantic import TypeAdapter

from sjorovaron import Island, Rules
from sjorovaron.bots import make_bot
from sjorovaron.table import record
from sjorovaron.table.commands import chat, moves, stand_ins
from sjorovaron.table.dice import Dice
from sjorovaron.table.errors import Refused
from sjorovaron.table.protocol import reports, viewer
from sjorovaron.table.protocol.messages import GameEvent, News
from sjorovaron.table.state import Seat, Settings, Setup
from sjorovaron.table.state.tokens import hash_token
from sjorovaron.table.table import Table
from tests import prepared
from tests.sample_island import SAMPLE
from tests.table.list_store import Screen, ask_bot, new_table, run

PEOPLE = (
    Seat("hook", "Åsa", token_hash=hash_token("hers"), rank="host"),
    Seat("svullo", "Bo", token_hash=hash_token("his")),
)
BOT = Seat("markisen", bot="deckhand", bot_seed=1, auto=True)
NEWS, EVENTS = TypeAdapter(News), TypeAdapter(list[GameEvent])


@pytest.fixture(autouse=True)
def no_thread_and_no_socket(monkeypatch):
    def forbidden(*_, **__):
        raise AssertionError("the table must not start a thread or open a socket")

    monkeypatch.setattr(threading.Thread, "start", forbidden)
    monkeypatch.setattr(socket.socket, "__init__", forbidden)


def setup_of(*seats, **settings):
    return Setup(Island.load(SAMPLE), Rules(hit_faces=4), seats, Dice(bytes(32)), Settings(**settings))


def act(screen, action):
    table = screen.table
    run(table.apply(lambda change: moves.act(change, screen.token_hashes, change.before.version, action)))


def as_described(adapter, value):
    """Validation drops a key that the schema lacks, and refuses a missing one or a wrong type."""
    sent = json.dumps(value)
    assert adapter.dump_python(adapter.validate_json(sent, strict=True), mode="json") == json.loads(sent)
    return value


def test_a_whole_game_with_a_bot_an_undo_and_a_shared_screen():
    table, store = new_table(setup := setup_of(*PEOPLE, BOT))
    shared, onlooker, mate = Screen(table, "hers", "his"), Screen(table), make_bot("mate", 1)
    story, played_for, undone = [], set(), 0
    with table.viewed_by(shared), table.viewed_by(onlooker):
        run(table.apply(lambda change: chat.say(change, PEOPLE[0], "Ahoy")))
        while True:
            news, watched = as_described(NEWS, shared.news()), onlooker.news()
            report = news["report"]
            story = news.get("story") or [*story, *(event for step in news["steps"] for event in step["events"])]
            assert (report["yours"], watched["report"]["legal"]) == ([0, 1], [])
            assert report["version"] == len(store.read(table.id).actions)
            if report["stage"] == "finished":
                break
            if report["may_undo"] and not undone:
                act(shared, "undo")
                undone += 1
            elif report["legal"]:
                played_for.add(seat := report["state"]["to_act"])
                act(shared, str(mate.choose(table.state.game.view(seat))))
            else:
                run(table.play_bot())

    assert (played_for, store.read(table.id).actions.count("undo")) == ({0, 1}, 1)
    assert story == reports.story(table.state.game)
    assert {event["seat"] for event in story if event["type"] == "walked"} == {0, 1, 2}
    restored, _ = run(store.load(table.id))
    assert record.verify(record.write(setup, restored.game)).snapshot() == report["state"]


def test_the_schema_describes_every_kind_of_event_and_choice():
    kinds = set()
    for name in prepared.names():
        state, action = prepared.state(name)
        seats = range(len(state.setup.seats))
        as_described(NEWS, {"seats": [], "report": reports.report(state, seats, now=0)})
        change = prepared.play(state, action)
        kinds |= {event["type"] for event in as_described(EVENTS, reports.story(change.after.game))}
    assert kinds == set(EVENTS.json_schema()["$defs"]["GameEvent"]["discriminator"]["mapping"])


def test_nobody_hears_of_a_change_before_it_is_stored_nor_at_all_if_that_fails():
    table, store = new_table(setup_of(*PEOPLE))
    screen, before, heard = Screen(table, "his"), table.state, []

    async def fail(_):
        heard.append(screen.news())
        raise Refused("storage_failed")

    store.write = fail
    with table.viewed_by(screen):
        boat = screen.news()["report"]["legal"][0]
        with pytest.raises(Refused, match="storage_failed"):
            act(screen, boat)
        assert (heard, screen.news(), table.state) == ([None], None, before)


def test_of_two_tables_on_one_store_the_late_one_catches_up_and_tries_again():
    one, store = new_table(setup_of(*PEOPLE))
    other = Table(one.state, store, one.clock, ask_bot)
    with other.viewed_by(screen := Screen(other, "hers")):
        screen.news()
        act(Screen(one, "his"), str(one.state.game.legal_actions()[0]))
        run(other.apply(lambda change: chat.say(change, PEOPLE[0], "Ahoy")))
        news = screen.news()
    assert ([step["version"] for step in news["steps"]], news["talk"][0]["text"]) == ([2], "Ahoy")
    assert len(store) == 3


def test_the_turn_clock_is_the_one_that_the_table_is_handed():
    now = [1000.0]
    table, _ = new_table(setup_of(*PEOPLE, clock=60), clock=lambda: now[0])
    for now[0], left, stand_in in ((1059.0, 1, None), (1060.0, None, "away")):
        run(table.apply(lambda change: stand_ins.time_out(change, grace=0)))
        assert (Screen(table).news()["report"]["seconds_left"], table.state.setup.seats[1].stand_in) == (left, stand_in)


def test_when_every_bot_fails_the_first_legal_action_is_played(caplog):
    async def dance(*_):
        return "dance"

    table, store = new_table(setup_of(PEOPLE[0], BOT), ask_bot=dance)
    first = str(table.state.game.legal_actions()[0])
    run(table.play_bot())
    assert (store[-1].entries, len(caplog.records)) == ([first], 2)


def test_a_viewer_who_falls_far_behind_is_told_to_start_afresh():
    table, _ = new_table(setup_of(*PEOPLE))
    slow = Screen(table)
    slow.news()
    for _ in range(viewer.MAX_UNREAD_STEPS + 1):
        slow.notify(["a step"])
    assert slow.take_update(table.state, table.present).needs_story
    slow.notify(["the next"])
    assert slow.take_update(table.state, table.present).steps == ["the next"]


@pytest.mark.parametrize(
    ("bot", "stand_in", "style"), [("mate", None, "rafter"), ("own", None, None), (None, "idle", None)]
)
def test_only_a_shipped_bot_in_a_seat_of_its_own_is_asked_for_the_pirates_style(bot, stand_in, style):
    asked = []

    async def note(name, seed, view, style):
        asked.append(style)
        return view.legal_actions()[0]

    table, _ = new_table(setup_of(PEOPLE[0], Seat("svullo", bot=bot, stand_in=stand_in)), ask_bot=note)
    run(table.play_bot())
    assert asked == [style]
