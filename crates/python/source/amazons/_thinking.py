"""The solver, the engine and the coach. While they work, other threads run and Ctrl-C is heard."""

import os
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from . import _native
from ._native import Game, Move, Position

Side = Literal["white", "black"]

_USUAL_SECONDS = 1.0


@dataclass(frozen=True)
class Solution:
    """What was proven. `winner` is None if nothing was, and `best` is a winning move if the winner is to move."""

    winner: Side | None
    best: Move | None
    winning_moves: list[Move] | None
    nodes: int


def solve(
    position: Position | str,
    *,
    all_moves: bool = False,
    time: float | None = None,
    nodes: int | None = None,
    threads: int = 1,
) -> Solution:
    """Proves who wins, and with `all_moves` by which moves. Without `time` or `nodes` it goes on until it has."""
    return Solution(**_native.solve(position, all_moves, time, nodes, threads))


@dataclass(frozen=True)
class Line:
    """A move and the play expected after it. `winner` is a proof; the chance and the lead in moves are White's."""

    moves: list[Move]
    winner: Side | None
    white_chance: float
    white_lead: float


@dataclass(frozen=True)
class Analysis:
    """The lines, the best first, and who is likely to get each free square: from -1 for Black to 1 for White."""

    lines: list[Line]
    ownership: dict[str, float]
    nodes: int


class Engine:
    """The engine, with the shipped networks or a file of `weights`.

    At full strength it searches for `time` seconds or `nodes` positions, and with neither for a second.
    """

    def __init__(self, *, threads: int = 1, weights: str | os.PathLike[str] | None = None) -> None:
        self._arguments = (threads, None if weights is None else Path(weights).read_bytes())
        self._native = _native.Engine(*self._arguments)

    def __getstate__(self) -> tuple[int, bytes | None]:
        return self._arguments

    def __setstate__(self, arguments: tuple[int, bytes | None]) -> None:
        self._arguments = arguments
        self._native = _native.Engine(*arguments)

    def play(
        self,
        position: Position | str,
        *,
        level: int | None = None,
        time: float | None = None,
        nodes: int | None = None,
        seed: int = 0,
    ) -> Move:
        """Its move. That of a `level` from 1 to 9 takes no limit, and depends only on the position and the seed."""
        return self._native.play(position, level, _seconds(time, nodes), nodes, seed)

    def visits(self, position: Position | str, *, nodes: int = 10_000) -> dict[Move, int]:
        """How often a search visits each move, the best first. Where moves are proven to win, those get one each."""
        return dict(self._native.visits(position, nodes))

    def analyse(self, position: Position | str, *, lines: int = 1, time: float | None = None, nodes: int | None = None) -> Analysis:
        """Up to so many of the best lines. On one thread, `nodes` gives the same answer every time."""
        found = self._native.analyse(position, lines, _seconds(time, nodes), nodes)
        return Analysis([Line(**line) for line in found["lines"]], dict(found["ownership"]), found["nodes"])


def _seconds(time: float | None, nodes: int | None) -> float | None:
    return _USUAL_SECONDS if time is None and nodes is None else time


@dataclass(frozen=True)
class Judgement:
    """The verdict on a move. A bad one has a fault, a better move, the play that refutes it, and an explanation."""

    played: Move
    side: Side
    verdict: Literal["good", "inaccuracy", "mistake", "blunder", "lost", "opening"]
    proven: bool
    fault: Literal["step", "arrow"] | None
    better: Move | None
    refutation: list[Move]
    white_chance: float
    explanation: str
    idea: str | None = None


def review(game: Game, *, nodes: int | None = None) -> list[Judgement]:
    """Judges each move, with `nodes` of work for each that is not proven at once."""
    return [Judgement(**judged) for judged in _native.review(game, nodes)]


@dataclass(frozen=True)
class Tempting:
    """A losing move, and its winning answer."""

    move: Move
    answer: Move


@dataclass(frozen=True)
class Why:
    """The idea of a proven move, the squares that it points at, and its sentence, which is true after `line` too."""

    move: Move
    wins: bool
    idea: str | None
    squares: list[str]
    line: list[Move]
    sentence: str
    tempting: Tempting | None


def why(position: Position | Game, move: Move | str | None = None, *, lang: Literal["en", "ru"] = "en") -> Why | None:
    """Explains a move, by default the best. It returns `None` if it is not proven who wins, or the game is over."""
    found = _native.why(position, move, lang)
    if found is None:
        return None
    tempting = found.pop("tempting")
    return Why(**found, tempting=tempting and Tempting(*tempting))


@dataclass(frozen=True)
class Puzzle:
    """A position that its side to move wins, and every move that does so. Unless `proven`, the best by estimate."""

    position: Position
    solutions: list[Move]
    grade: int
    theme: str
    proven: bool = True


def puzzles(
    count: int,
    *,
    board: Literal["paper", "botzone", "standard"] = "paper",
    phase: Literal["opening", "middle", "ending"] = "ending",
    grade: int | None = None,
    theme: str | None = None,
    seed: int = 0,
) -> list[Puzzle]:
    """Puzzles, the easiest first. A seed gives the same ones as on the command line."""
    return [Puzzle(**puzzle) for puzzle in _native.puzzles(count, board, phase, grade, theme, seed)]
