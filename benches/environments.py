"""Random play on 10×10 with an observation and a mask at every action, on one core, beside OpenSpiel.

It needs the Python package with its extra `pettingzoo`, and `pip install open_spiel`.
"""

import itertools
import random
import time
from collections.abc import Callable, Iterator

import numpy as np
import pyspiel

import amazons
import amazons.pettingzoo

SECONDS = 3
GAMES = 4096
OUTPUTS = 4

# Each plays for ever, and yields the number of actions that it has just taken.
Player = Callable[[], Iterator[int]]


def open_spiel() -> Iterator[int]:
    game = pyspiel.load_game("amazons", {"board_size": 10})
    while True:
        state = game.new_initial_state()
        while not state.is_terminal():
            state.observation_tensor()
            state.legal_actions_mask()
            state.apply_action(random.choice(state.legal_actions()))
            yield 1


def batch(games: int) -> Iterator[int]:
    playing = amazons.Batch(["standard"] * games)
    while True:
        playing.step(playing.random_actions())
        yield games


def batch_with_numpy_choice() -> Iterator[int]:
    playing = amazons.Batch(["standard"] * GAMES)
    step = playing.reset()
    noise = np.random.default_rng(0)
    while True:
        step = playing.step(np.where(step.masks, noise.random(step.masks.shape, np.float32), -1).argmax(1))
        yield GAMES


def batch_with_learners_numbers(kind: str) -> Iterator[int]:
    """The arrays are made beforehand, since a learner's own time is no part of the environment's."""
    playing = amazons.Batch(["standard"] * GAMES)
    for numbers in itertools.cycle(np.random.default_rng(0).random((OUTPUTS, GAMES, 100), np.float32)):
        playing.step(playing.sample_actions(**{kind: numbers}))
        yield GAMES


def state() -> Iterator[int]:
    while True:
        playing = amazons.State("standard")
        while not playing.is_terminal():
            playing.observation_tensor()
            playing.legal_actions_mask()
            playing.apply_action(random.choice(playing.legal_actions()))
            yield 1


def petting_zoo() -> Iterator[int]:
    env = amazons.pettingzoo.env("standard")
    while True:
        env.reset()
        while len(legal := env.last()[0]["action_mask"].nonzero()[0]):
            env.step(random.choice(legal))
            yield 1


def rate(player: Player) -> float:
    actions = 0
    started = time.perf_counter()
    for count in player():
        actions += count
        if time.perf_counter() - started > SECONDS:
            break
    return actions / (time.perf_counter() - started)


def main() -> None:
    players: dict[str, Player] = {
        "OpenSpiel": open_spiel,
        f"Batch of {GAMES}": lambda: batch(GAMES),
        f"Batch of {GAMES}, choosing with NumPy": batch_with_numpy_choice,
        f"Batch of {GAMES}, by logits": lambda: batch_with_learners_numbers("logits"),
        f"Batch of {GAMES}, by probabilities": lambda: batch_with_learners_numbers("probabilities"),
        "State": state,
        "Batch of 1": lambda: batch(1),
        "PettingZoo": petting_zoo,
    }
    rates = {name: rate(player) for name, player in players.items()}
    for name, speed in rates.items():
        print(f"{name:36}{speed:12,.0f} actions a second{speed / rates['OpenSpiel']:8.1f} times")


main()
