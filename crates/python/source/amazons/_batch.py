"""Many games or positions at once."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._native import Move, Position, State


class Step(NamedTuple):
    """A batch after a step. The arrays are new each time, and their first axis is the game."""

    observations: NDArray[np.uint8]
    """What the side to move sees: 5 planes of the board's height and width."""
    masks: NDArray[np.bool_]
    """Its legal actions."""
    players: NDArray[np.int8]
    """Who that is: 0 for White, and 1 for Black."""
    won: NDArray[np.bool_]
    """Whether the last action has won its game. The other arrays then show the next game."""


class Batch:
    """A game from each of `starts`, which have one size. A game that ends begins again from its start.

    A move is three actions: the amazon, its landing square and its arrow. An action is `row * width + column`,
    counted from the top left.
    """

    def __init__(self, starts: Iterable[Position | str], *, seed: int = 0) -> None:
        self._native = _native.Batch(starts, seed)

    def __getstate__(self) -> tuple[list[Position], int, list[State]]:
        return self._native.parts()

    def __setstate__(self, parts: tuple[list[Position], int, list[State]]) -> None:
        starts, seed, states = parts
        self._native = _native.Batch(starts, seed)
        self._native.set_states(states)

    def reset(self) -> Step:
        """Begins every game again."""
        self._native.reset()
        return self._at_rest()

    def set_positions(self, positions: Iterable[State | Position | str]) -> Step:
        """Puts each game at a position, or at a state in mid-move. When it ends, it still begins again from its start."""
        self._native.set_states(positions)
        return self._at_rest()

    def _at_rest(self) -> Step:
        observations, masks, players = self._native.view()
        return Step(observations, masks, players, np.zeros(len(players), np.bool_))

    def step(self, actions: ArrayLike) -> Step:
        """Takes one action in each game. If any is illegal, it raises ValueError and takes none."""
        numbers = np.asarray(actions)
        if numbers.ndim != 1 or numbers.dtype.kind not in "iu":
            raise TypeError(f"expected one whole number for each game, not {numbers.dtype} of shape {numbers.shape}")
        won = self._native.step(numbers.astype(np.int64, copy=False))
        return Step(*self._native.view(), won)

    def random_actions(self) -> NDArray[np.int64]:
        """One legal action for each game, drawn evenly."""
        return self._native.random_actions()

    def sample_actions(self, *, logits: ArrayLike | None = None, probabilities: ArrayLike | None = None) -> NDArray[np.int64]:
        """One legal action for each game, drawn by either array, of the masks' shape. Illegal actions' numbers do not matter."""
        if (logits is None) == (probabilities is None):
            raise TypeError("give either logits or probabilities")
        numbers = np.asarray(probabilities if logits is None else logits)
        if numbers.ndim != 2:
            raise ValueError(f"expected a row of numbers for each game, not the shape {numbers.shape}")
        kind = np.float64 if numbers.dtype == np.float64 else np.float32
        return self._native.sample_actions(np.ascontiguousarray(numbers, kind), logits is not None)

    def winning_actions(self) -> NDArray[np.bool_]:
        """Where `truth` knows the positions: a mask of the actions after which the side to move still wins with best play."""
        return self._native.winning_actions()

    def positions(self) -> list[Position]:
        """Each game's position, before the move that is being chosen."""
        return self._native.positions()

    def symmetries(self) -> NDArray[np.int64]:
        """A row for each turn and reflection of the board, the identity first. `masks[:, row]` is that image."""
        return np.array(self._native.symmetries(), np.int64)


class Truth(NamedTuple):
    """For each position: 1 if its side to move wins and -1 if it loses, and every move that wins."""

    values: NDArray[np.int8]
    winning_moves: list[list[Move]]


def truth(positions: Iterable[Position | str]) -> Truth:
    """Solves positions with one amazon each, which can reach up to 25 squares. The latest table is kept."""
    winning_moves = _native.winning_moves(positions)
    return Truth(np.array([1 if moves else -1 for moves in winning_moves], np.int8), winning_moves)
