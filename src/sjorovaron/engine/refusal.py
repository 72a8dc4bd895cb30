"""Why an action was refused, as a code that a page can say in any language."""

from enum import StrEnum, auto


class Cause(StrEnum):
    NOT_AN_ACTION = auto()
    GAME_IS_OVER = auto()
    THROW_IS_DUE = auto()
    NO_THROW_IS_DUE = auto()
    NO_SUCH_OUTCOME = auto()
    MUST_PICK_A_BOAT = auto()  # S4
    NO_FREE_BOAT_THERE = auto()
    BOATS_ARE_PICKED = auto()

    MAIN_ACTION_IS_DUE = auto()  # T2
    MAIN_ACTION_IS_DONE = auto()  # T1
    SHOT_IS_SPENT = auto()
    MUST_FOLLOW_THE_THROW = auto()  # T3
    MAY_NOT_WAIT = auto()  # T4

    NO_THROW_TO_WALK = auto()  # W1
    WRONG_NUMBER_OF_STEPS = auto()
    STEP_IS_NOT_TO_A_NEIGHBOUR = auto()
    CANNOT_WALK_THERE = auto()
    ON_AN_ISLET = auto()
    CELL_ENTERED_TWICE = auto()  # W2
    PIRATE_IN_THE_WAY = auto()  # W3
    PIRATE_ABOUT_TO_GET_UP = auto()  # W4

    NO_SUCH_CROSSING = auto()  # C1

    NOT_IN_THE_WATER = auto()  # F1
    IN_THE_WATER = auto()
    MUST_FLOAT = auto()  # F3, F6, H4
    MUST_CLIMB = auto()  # F5
    NO_ISLET_TO_CLIMB = auto()

    NO_SUCH_TARGET = auto()  # H1
    TARGET_IS_WOUNDED = auto()
    TARGET_ON_THE_SAME_CELL = auto()
    SWIMMER_MAY_NOT_SHOOT = auto()
    NOT_IN_LINE = auto()  # H2
    JUNGLE_OR_ROCK_IN_THE_LINE = auto()
    PIRATE_IN_THE_LINE = auto()
    WOUNDED = auto()  # H4
    NOT_WOUNDED = auto()
    NOBODY_TO_PUSH = auto()  # H6
    NO_WATER_TO_PUSH_INTO = auto()

    DOES_NOT_KNOW_THE_SITE = auto()  # D1
    NOTHING_TO_DIG_FOR = auto()
    NOTHING_TO_DRAG_FOR = auto()  # D3

    MUST_SAIL = auto()  # R1, R2
    NO_RAFT_TO_SAIL = auto()
    MUST_THROW_FOR_THE_RAFT = auto()  # R5
    NO_RAFT_ADRIFT = auto()
    NO_RAFT_TO_BOARD = auto()  # R6

    NOT_AT_THE_MORTAR = auto()  # E4
    NO_MORTAR_TARGET = auto()


class IllegalAction(ValueError):
    """The game is as it was. `cause` says why `action` was refused."""

    def __init__(self, action: str, cause: Cause) -> None:
        super().__init__(action, cause)
        self.action, self.cause = action, cause

    def __str__(self) -> str:
        return f"cannot play {self.action[:80]!r}: {self.cause.replace('_', ' ')}"
