"""The Game of the Amazons: its rules, records, solver and engine, and environments for machine learning.

`amazons.pettingzoo` and `amazons.gymnasium` need the extras of the same names.
"""

import importlib
import importlib.metadata
from types import ModuleType
from typing import TYPE_CHECKING

from ._batch import Batch, Step, Truth, truth
from ._matches import Score, match
from ._native import Game, Move, Position, State
from ._records import Examples, read, read_file, read_selfplay
from ._thinking import Analysis, Engine, Judgement, Line, Puzzle, Solution, Tempting, Why, puzzles, review, solve, why

__version__ = importlib.metadata.version("amazons")

__all__ = [
    "Analysis",
    "Batch",
    "Engine",
    "Examples",
    "Game",
    "Judgement",
    "Line",
    "Move",
    "Position",
    "Puzzle",
    "Score",
    "Solution",
    "State",
    "Step",
    "Tempting",
    "Truth",
    "Why",
    "match",
    "puzzles",
    "read",
    "read_file",
    "read_selfplay",
    "review",
    "solve",
    "truth",
    "why",
]


def _optional_module(name: str) -> ModuleType:
    if name in ("gymnasium", "pettingzoo"):
        return importlib.import_module(f".{name}", __name__)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


# Type checkers would take any misspelt name for a module.
if not TYPE_CHECKING:
    __getattr__ = _optional_module
