"""What the two environments share."""

from typing import Any

import numpy as np
from gymnasium import spaces

from ._native import Position, State

RENDER_MODES = ["ansi", "human"]


def check(start: Position, render_mode: str | None) -> None:
    if start.winner:
        raise ValueError(f"{start!r} is a finished game")
    if render_mode is not None and render_mode not in RENDER_MODES:
        raise ValueError(f"render_mode is one of {RENDER_MODES}, not {render_mode!r}")


def planes(start: Position) -> spaces.Space[Any]:
    return spaces.Box(0, 1, State(start).observation_tensor().shape, np.uint8)


def render(state: State, mode: str | None) -> str | None:
    if mode == "human":
        print(state.position)
    return str(state.position) if mode == "ansi" else None
