"""A Gymnasium environment against a level or any function. Importing this registers it as `Amazons-v0`."""

from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

try:
    import gymnasium
except ImportError as error:
    raise ImportError("amazons.gymnasium needs the extra amazons[gymnasium]") from error

from . import _spaces
from ._matches import Player
from ._native import Position, State
from ._thinking import Engine, Side

__all__ = ["env"]

_Planes = NDArray[np.uint8]
_ID = "Amazons-v0"
_SEEDS = 1 << 62
_SIDES: tuple[Side, Side] = ("white", "black")


def env(
    board: Position | str = "standard",
    *,
    level: int = 1,
    opponent: Player | None = None,
    side: Side | Literal["random"] = "white",
    render_mode: str | None = None,
) -> gymnasium.Env[_Planes, np.int64]:
    """The agent plays `side` against a `level`, or an `opponent`: a function from a position to a move.

    A win gives 1. A loss gives -1, and so does an illegal action, which ends the game.
    """
    return gymnasium.make(_ID, board=board, level=level, opponent=opponent, side=side, render_mode=render_mode)


class _Amazons(gymnasium.Env[_Planes, np.int64]):
    metadata = {"render_modes": _spaces.RENDER_MODES, "render_fps": 2}

    def __init__(
        self,
        board: Position | str = "standard",
        level: int = 1,
        opponent: Player | None = None,
        side: Side | Literal["random"] = "white",
        render_mode: str | None = None,
    ) -> None:
        if side != "random" and side not in _SIDES:
            raise ValueError(f'a side is "white", "black" or "random", not {side!r}')
        self._start = Position(board)
        _spaces.check(self._start, render_mode)
        self._engine = Engine()
        self._level = level
        self._opponent = opponent
        self._is_side_random = side == "random"
        self._player = int(side == "black")
        self._state = State(self._start)
        self._seed = 0
        self.render_mode = render_mode
        self.observation_space = _spaces.planes(self._start)
        self.action_space = gymnasium.spaces.Discrete(len(self.action_masks()))
        # A level that does not exist is refused now, and not at its first move.
        self._engine.play("Q1q w", level=level)

    @property
    def position(self) -> Position:
        """The position before the move that is being chosen."""
        return self._state.position

    @property
    def _side(self) -> Side:
        return _SIDES[self._player]

    def _info(self) -> dict[str, Any]:
        return {"action_mask": self.action_masks(), "player": self._player}

    def action_masks(self) -> NDArray[np.int8]:
        """The legal actions, under the name that sb3-contrib looks for."""
        return self._state.legal_actions_mask(self._player)

    def reset(self, *, seed: int | None = None, options: dict[str, Any] | None = None) -> tuple[_Planes, dict[str, Any]]:
        super().reset(seed=seed)
        self._seed = int(self.np_random.integers(_SEEDS))
        if self._is_side_random:
            self._player = int(self.np_random.integers(len(_SIDES)))
        self._state = State(self._start)
        self._let_opponent_move()
        return self._state.observation_tensor(self._player), self._info()

    def step(self, action: np.int64) -> tuple[_Planes, float, bool, bool, dict[str, Any]]:
        if self.position.winner:
            raise ValueError("the game is over: call reset()")
        try:
            self._state.apply_action(int(action))
        except ValueError:
            reward = -1.0
        else:
            self._let_opponent_move()
            winner = self.position.winner
            reward = 0.0 if winner is None else 1.0 if winner == self._side else -1.0
        if self.render_mode == "human":
            self.render()
        return self._state.observation_tensor(self._player), reward, reward != 0, False, self._info()

    def render(self) -> Any:
        return _spaces.render(self._state, self.render_mode)

    def _let_opponent_move(self) -> None:
        if self.position.turn != self._side and not self.position.winner:
            position = self.position
            move = self._opponent(position) if self._opponent else self._engine.play(position, level=self._level, seed=self._seed)
            self._state = State(position.play(move))


gymnasium.register(_ID, entry_point=f"{__name__}:_Amazons")
