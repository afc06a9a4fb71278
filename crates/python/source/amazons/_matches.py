"""Plays a Python function against a level."""

from collections.abc import Callable
from dataclasses import dataclass

from . import _native
from ._native import Move, Position
from ._thinking import Engine

Player = Callable[[Position], Move | str]

# The Elo difference at which the odds of winning are ten to one.
_ELO_SCALE = 400
_SEEDS = 2**64


@dataclass(frozen=True)
class Score:
    """The share of games won and the Elo difference, each with its 95% interval, as `amazons match` reckons them."""

    wins: int
    losses: int
    score: float
    interval: tuple[float, float]
    elo: float
    elo_interval: tuple[float, float]


def match(player: Player, *, level: int = 1, games: int = 100, board: Position | str = "paper", seed: int = 0) -> Score:
    """Plays a function from a position to a move against a level: each opening once with each colour.

    An illegal move raises ValueError. Games that repeat another move for move do not narrow the intervals.
    """
    if games < 1:
        raise ValueError(f"games must be at least 1, not {games}")
    start = Position(board)
    engine = Engine()
    won = []
    distinct = set()
    for index in range(games):
        position = _native.opening(start, index // 2, seed)
        side = "white" if index % 2 == 0 else "black"
        own_seed = (seed * games + index) % _SEEDS
        course = [position]
        while not position.winner:
            is_own = position.turn == side
            position = position.play(player(position) if is_own else engine.play(position, level=level, seed=own_seed))
            course.append(position)
        won.append(position.winner == side)
        distinct.add((side, *course))
    elo, low, high = _native.score(won, games - len(distinct))
    return Score(sum(won), games - sum(won), sum(won) / games, (_share(low), _share(high)), elo, (low, high))


def _share(elo: float) -> float:
    return 1 / (1 + 10 ** (-elo / _ELO_SCALE))
