"""The shape of all that a viewer is sent. The OpenAPI description and the page's types are generated from these."""

from typing import TYPE_CHECKING, Annotated, Any, Literal, NotRequired, Union, get_type_hints

from pydantic import Field
from pydantic.alias_generators import to_snake
from typing_extensions import TypeAliasType, TypedDict  # Pydantic needs these, before Python 3.12

from ...engine import Event, events
from ...engine.actions import Verb
from ..state.chat import LineKind
from ..state.seats import Absence
from ..state.table_state import Stage
from .requests import Hints

if TYPE_CHECKING:
    GameEvent = dict[str, Any]
    Loot = GameEvent
    RulesWanted = dict[str, Any]
else:  # these are sent as dicts, and described from their classes
    from .requests import RulesWanted

    _EVENTS = {
        kind: TypedDict(f"{name}Event", {"type": Literal[to_snake(name)], **get_type_hints(kind)})
        for name, kind in vars(events).items()
        if isinstance(kind, type) and Event in kind.__bases__
    }
    GameEvent = TypeAliasType("GameEvent", Annotated[Union[*_EVENTS.values()], Field(discriminator="type")])
    Loot = _EVENTS[events.TookPieces] | _EVENTS[events.TookChest]


class PirateState(TypedDict):
    at: str | None
    wounded: int | None
    pieces: int
    knows: bool
    out: bool
    swimming: bool
    swept: bool
    boat: str | None


class GameState(TypedDict):
    """The engine's snapshot."""

    to_act: int | Literal["chance"] | None
    pirates: list[PirateState]
    chest: int | str
    raft: str
    boats: list[str]
    winner: int | None
    ending: str | None
    phase: Literal["setup", "battle", "hunt", "flight"]
    round: int
    turn: int
    extra_turns: int
    steps: int
    moved: bool
    chest_is: str
    washed_up: dict[str, int]
    rider: int | None
    casting_off: int | None


class Choice(TypedDict):
    """An action, spelled out for a page."""

    action: str
    verb: Verb
    cell: Annotated[str | None, Field(description="The cell to point at.")]
    target: NotRequired[int | None]
    faces: NotRequired[Annotated[int, Field(description="On how many of the die's faces it goes well.")]]
    failure: NotRequired[str]
    route: NotRequired[list[str]]
    takes: NotRequired[list[Loot]]
    casts_off: NotRequired[bool]
    sights: NotRequired[Annotated[list[int], Field(description="The seats that he could shoot at from there.")]]


class RefusedChoice(Choice):
    cause: str


class Named(TypedDict):
    pirate: str
    name: Annotated[str | None, Field(description="As typed. Null if there is none, or none that can be seen.")]
    namesake: NotRequired[Annotated[bool, Field(description="The name could be taken for another seat's.")]]


class SeatShown(Named):
    bot: str | None


class ChatLine(TypedDict):
    number: int
    kind: LineKind
    who: Named | None
    whom: Named | None
    text: str | None


class Heading(TypedDict):
    id: str
    stage: Annotated[Stage, Field(description="The host ends a game; the rules finish it.")]
    commitment: str
    island: Annotated[dict[str, str], Field(description="Its name, by language.")]
    rules: RulesWanted
    yours: Annotated[list[int], Field(description="The seats that the caller has proved.")]


class Report(Heading):
    """A game as the caller may know it."""

    version: Annotated[int, Field(description="Grows with every change of the state.")]
    seconds_left: Annotated[float | None, Field(description="Of the turn clock.")]
    lethal: Annotated[bool, Field(description="Whether the extra rule is in force, with so many players.")]
    seats: list[SeatShown]
    state: GameState
    legal: Annotated[list[str], Field(description="The caller's actions. Empty unless he is to act.")]
    may_undo: Annotated[bool, Field(description="He may take his last action back, with the action 'undo'.")]
    may_hint: Annotated[bool, Field(description="He is to act, at a table that has hints.")]
    choices: Annotated[list[Choice], Field(description="The legal actions, spelled out.")]
    refused: Annotated[list[RefusedChoice], Field(description="Some that he might well try, and why he may not.")]
    danger: Annotated[dict[str, list[int]], Field(description="While he is to act: who could shoot at which cell.")]
    site: Annotated[str | None, Field(description="Where the chest was buried, if the caller knows it.")]
    site_is_public: Annotated[bool, Field(description="Digging has shown the site to everybody.")]


class SeatStatus(SeatShown):
    here: Annotated[bool, Field(description="A device with this seat is connected.")]
    host: Annotated[bool, Field(description="He has the host's powers, as the host or in his absence.")]
    stand_in: Absence | None
    unclaimed: Annotated[bool, Field(description="It has been reissued, and nobody has used the pass yet.")]
    request: Annotated[int | None, Field(description="The number of a request for this seat, until it is answered.")]


class Company(Heading):
    """Who is at a table, and its settings."""

    picture: str
    clock: int | None
    free_talk: bool
    draw_lots: bool
    hints: Hints
    code: str | None
    contributions: int
    seats: list[SeatStatus]
    onlookers: int
    rematch: Annotated[str | None, Field(description="The next game's id, once somebody has asked for it.")]
    replay: Annotated[str | None, Field(description="The replay's id, once the game is over.")]


class StepShown(TypedDict):
    version: int
    events: list[GameEvent]
    state: GameState


class News(TypedDict):
    """What has changed since the last message. A report comes with either the story or the steps."""

    seats: Annotated[list[int | None], Field(description="The seat of each token that the viewer has shown.")]
    company: NotRequired[Company]
    talk: NotRequired[list[ChatLine]]
    report: NotRequired[Report]
    story: NotRequired[Annotated[list[GameEvent], Field(description="Every event so far.")]]
    steps: NotRequired[list[StepShown]]


class Refusal(TypedDict):
    detail: Annotated[str, Field(description="The cause, in words.")]
    cause: Annotated[str, Field(description="The cause, as a code.")]
    places: NotRequired[Annotated[list[str], Field(description="A malformed body's wrong keys, as 'seats.1.name'.")]]


class MoveRefused(TypedDict):
    refusal: Refusal


class Pong(TypedDict):
    pong: Literal[True]


LiveMessage = TypeAliasType("LiveMessage", News | MoveRefused | Pong)
