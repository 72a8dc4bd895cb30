"""The game as a PettingZoo environment. It throws the dice, and plays the steps that leave no choice."""

from os import PathLike
from random import Random
from typing import Any

import numpy as np

from ...engine import Action, Game, Island, Rules
from ..errors import missing_extra
from ..experiment import MAX_ROUNDS
from ..referee import advance_to_choice
from .actions import ActionNumbers
from .observation import planes

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise missing_extra("pettingzoo", "the environment") from error

__all__ = ["env"]


def env(
    island: Island | str | PathLike[str] = "skerry",
    players: int = 4,
    rules: Rules | None = None,
    max_rounds: int = MAX_ROUNDS,
    render_mode: str | None = None,
) -> OrderEnforcingWrapper:
    """An AEC environment whose agents are "pirate_0", "pirate_1", ..."""
    loaded = island if isinstance(island, Island) else Island.load(island)
    return OrderEnforcingWrapper(_Environment(Game(loaded, players, rules), max_rounds, render_mode))


class _Environment(AECEnv):  # type: ignore[misc]
    metadata = {"name": "sjorovaron_v0", "render_modes": ["ansi"], "is_parallelizable": False}  # noqa: RUF012

    def __init__(self, game: Game, max_rounds: int, render_mode: str | None) -> None:
        super().__init__()
        if type(max_rounds) is not int or max_rounds < 1:
            raise ValueError(f"max_rounds must be a whole number from 1, not {max_rounds!r}")
        if render_mode not in (None, "ansi"):
            raise ValueError(f"render_mode must be 'ansi' or None, not {render_mode!r}")
        self._game, self._dice, self._max_rounds = game, Random(), max_rounds
        self._numbers = ActionNumbers(game.island, game.players)
        self._legal: dict[int, Action] = {}
        self.render_mode = render_mode
        self.possible_agents = [f"pirate_{seat}" for seat in range(game.players)]
        self.action_spaces = {agent: spaces.Discrete(len(self._numbers)) for agent in self.possible_agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in self.possible_agents}

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._dice = Random(int(seed))
        self._game = Game(self._game.island, self._game.players, self._game.rules)
        self.agents = self.possible_agents.copy()
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self._advance()

    def step(self, action: int | None) -> None:
        agent = self.agent_selection
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        if action is None or int(action) not in self._legal:
            raise ValueError(f"{agent} may not take the action {action}: see his action_mask")
        self._game.play(self._legal[int(action)])
        self._advance()
        self._accumulate_rewards()

    def observe(self, agent: str) -> dict[str, Any]:
        seat, mask = self.possible_agents.index(agent), np.zeros(len(self._numbers), np.int8)
        if seat == self._game.to_act:
            mask[list(self._legal)] = 1
        return {"observation": planes(self._game.view(seat), seat), "action_mask": mask}

    def render(self) -> str | None:
        """The actions so far, as an onlooker knows them."""
        return ", ".join(map(str, self._game.view(None).history)) if self.render_mode else None

    def close(self) -> None:
        """Nothing needs closing, but PettingZoo requires this method beside `render`."""

    def _advance(self) -> None:
        game = self._game
        _, seat = advance_to_choice(game, self._dice, self._max_rounds)
        self.rewards = {agent: float(index == game.winner) for index, agent in enumerate(self.agents)}
        self.terminations = dict.fromkeys(self.agents, game.over)
        self.truncations = dict.fromkeys(self.agents, seat is None and not game.over)
        self.agent_selection = self.agents[seat or 0]
        self._legal = {} if seat is None else self._numbers.legal(game.view(seat))
        self.infos: dict[str, dict[str, Any]] = {agent: {"legal": {}} for agent in self.agents}
        self.infos[self.agent_selection]["legal"] = {number: str(action) for number, action in self._legal.items()}

    def _new_observation_space(self) -> spaces.Dict:
        shape = planes(self._game.view(0), 0).shape
        mask = spaces.Box(0, 1, (len(self._numbers),), np.int8)
        return spaces.Dict({"observation": spaces.Box(0, 1, shape, np.float32), "action_mask": mask})
