"""A PettingZoo environment. `player_0` is White, and an agent acts three times in a row to make a move."""

from typing import Any, ClassVar

import numpy as np
from numpy.typing import NDArray

try:
    from gymnasium import spaces
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ImportError as error:
    raise ImportError("amazons.pettingzoo needs the extra amazons[pettingzoo]") from error

from . import _spaces
from ._native import Position, State
from ._thinking import Side

__all__ = ["env"]

_SIDES: dict[str, Side] = {"player_0": "white", "player_1": "black"}
_AGENTS = {side: agent for agent, side in _SIDES.items()}


def env(board: Position | str = "standard", *, render_mode: str | None = None) -> AECEnv:
    """A game from this position. The winner gets 1 and the loser -1. An illegal action raises ValueError."""
    return OrderEnforcingWrapper(_Amazons(Position(board), render_mode))


class _Amazons(AECEnv):  # type: ignore[misc]  # PettingZoo publishes no types.
    metadata: ClassVar = {"name": "amazons_v0", "render_modes": _spaces.RENDER_MODES, "is_parallelizable": False}

    def __init__(self, start: Position, render_mode: str | None) -> None:
        super().__init__()
        _spaces.check(start, render_mode)
        self.render_mode = render_mode
        self.possible_agents = list(_SIDES)
        self._start = start
        self._state = State(start)
        squares = start.width * start.height
        self.action_spaces = {agent: spaces.Discrete(squares) for agent in _SIDES}
        self.observation_spaces = {
            agent: spaces.Dict(observation=_spaces.planes(start), action_mask=spaces.Box(0, 1, (squares,), np.int8))
            for agent in _SIDES
        }

    @property
    def position(self) -> Position:
        """The position before the move that is being chosen."""
        return self._state.position

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        self._state = State(self._start)
        self.agents = list(_SIDES)
        self.agent_selection = _AGENTS[self._start.turn]
        self.rewards = dict.fromkeys(_SIDES, 0)
        self._cumulative_rewards = dict.fromkeys(_SIDES, 0)
        self.terminations = dict.fromkeys(_SIDES, False)
        self.truncations = dict.fromkeys(_SIDES, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in _SIDES}

    def observe(self, agent: str) -> dict[str, NDArray[Any]]:
        player = self.possible_agents.index(agent)
        return {"observation": self._state.observation_tensor(player), "action_mask": self._state.legal_actions_mask(player)}

    def step(self, action: int) -> None:
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        self._state.apply_action(action)
        position = self._state.position
        self.agent_selection = _AGENTS[position.turn]
        if winner := position.winner:
            self.rewards = {agent: 1 if side == winner else -1 for agent, side in _SIDES.items()}
            self.terminations = dict.fromkeys(_SIDES, True)
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return _spaces.render(self._state, self.render_mode)

    def close(self) -> None:
        """It holds nothing to release."""
