"""Reading records."""

import os
import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from . import _native
from ._native import Game, Position

# One byte over the reader's limit is enough for it to refuse.
_MOST_BYTES = (64 << 20) + 1


def read(text: str | bytes, *, start: Position | str | None = None) -> list[Game]:
    """The games or positions in a record of any format. A position is a game without moves.

    `start` is where a list of moves begins, if the text does not say. What had to be assumed comes as a warning.
    """
    return _read(text.encode() if isinstance(text, str) else text, start, "utf-8" if isinstance(text, str) else None, "")


def read_file(path: str | os.PathLike[str], *, start: Position | str | None = None, encoding: str | None = None) -> list[Game]:
    """As `read`, from a file. Its encoding is found out unless it is given."""
    with open(path, "rb") as file:
        return _read(file.read(_MOST_BYTES), start, encoding, f"{os.fspath(path)}: ")


def _read(data: bytes, start: Position | str | None, encoding: str | None, place: str) -> list[Game]:
    try:
        games, notes = _native.read(data, start, encoding)
    except ValueError as error:
        raise ValueError(f"{place}{error}") from None
    for note in notes:
        warnings.warn(place + note, stacklevel=3)
    return games


class Examples(NamedTuple):
    """Training games, with a row for each action. All is for the side to move."""

    observations: NDArray[np.uint8]
    masks: NDArray[np.bool_]
    policies: NDArray[np.float32]
    """Each action's share of the search's visits."""
    values: NDArray[np.float32]
    """1 if the side went on to win, and -1 if it lost."""


def read_selfplay(path: str | os.PathLike[str], *, board: Position | str | None = None) -> Examples:
    """The games that `amazons selfplay` has written. Of a file with several sizes, `board` chooses one."""
    with open(path, encoding="utf-8-sig") as lines:
        try:
            return Examples(*_native.examples(lines, board))
        except ValueError as error:
            raise ValueError(f"{os.fspath(path)}: {error}") from None
