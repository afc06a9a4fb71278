"""A short AlphaZero: it teaches a small network the paper game, and plots its distance from perfect play.

The solver only measures: the network learns from nothing but its own searches and who wins. It needs PyTorch and Matplotlib.
"""

import argparse
import math
import random
import time
from collections import deque

import numpy as np
import torch
from matplotlib.figure import Figure
from numpy.typing import NDArray
from torch import Tensor, nn

import amazons

SQUARES = 25
PLANES = 5
HIDDEN = 256
ACTIONS_PER_MOVE = 3
GAMES = 64
SIMULATIONS = 32
EXPLORATION = 1.5
# This share of the root's prior is noise, so that every action is tried now and then.
NOISE = 0.25
KEPT_EXAMPLES = 30_000
STEPS = 150
BATCH = 256
LEARNING_RATE = 2e-3
SYMMETRIES = torch.from_numpy(amazons.Batch(["paper"]).symmetries())

# What the side to move saw, its legal actions, where its search went, and whether it won.
Example = tuple[NDArray[np.uint8], NDArray[np.int8], NDArray[np.float32], float]


class Node:
    """A state in the search tree. Its total is of values for the player who chose the action that leads to it."""

    def __init__(self, state: amazons.State, chooser: int) -> None:
        self.state = state
        self.chooser = chooser
        self.priors: dict[int, float] = {}
        self.children: dict[int, Node] = {}
        self.visits = 0
        self.total = 0.0

    def promise(self, action: int) -> float:
        child = self.children.get(action)
        visits, mean = (child.visits, child.total / child.visits) if child else (0, 0.0)
        return mean + EXPLORATION * self.priors[action] * math.sqrt(self.visits) / (1 + visits)

    def descend(self) -> "list[Node]":
        """The most promising path to a state that is new or final."""
        path = [node := self]
        while node.priors:
            action = max(node.priors, key=node.promise)
            if action not in node.children:
                node.children[action] = Node(node.state.child(action), node.state.current_player())
            path.append(node := node.children[action])
        return path


def think(network: nn.Module, observations: Tensor, masks: Tensor) -> tuple[Tensor, Tensor]:
    """The logits of the legal actions, and the value for the side to move."""
    output = network(observations.flatten(1).float())
    return output[:, :SQUARES].masked_fill(masks == 0, -1e9), output[:, SQUARES].tanh()


@torch.no_grad()
def think_about(network: nn.Module, states: list[amazons.State]) -> tuple[Tensor, Tensor]:
    observations = torch.from_numpy(np.stack([state.observation_tensor() for state in states]))
    return think(network, observations, torch.from_numpy(np.stack([state.legal_actions_mask() for state in states])))


def search(network: nn.Module, states: list[amazons.State]) -> NDArray[np.float32]:
    """For each state, each action's share of the visits. The trees grow side by side, so that the network gets batches."""
    roots = [Node(state, state.current_player()) for state in states]
    for _ in range(SIMULATIONS + 1):
        paths = [root.descend() for root in roots]
        logits, values = think_about(network, [path[-1].state for path in paths])
        for path, priors, value in zip(paths, logits.softmax(1).tolist(), values.tolist()):
            state = path[-1].state
            legal = state.legal_actions()
            noise = NOISE if len(path) == 1 else 0
            path[-1].priors = {action: (1 - noise) * priors[action] + noise / len(legal) for action in legal}
            known = state.returns()[state.current_player()] or value
            for node in path:
                node.visits += 1
                node.total += known if node.chooser == state.current_player() else -known
    visits = [[root.children[action].visits if action in root.children else 0 for action in range(SQUARES)] for root in roots]
    return np.divide(visits, SIMULATIONS).astype(np.float32)


def play_itself(network: nn.Module) -> list[Example]:
    states = [amazons.State("paper") for _ in range(GAMES)]
    seen = []
    while playing := [state for state in states if not state.is_terminal()]:
        for state, policy in zip(playing, search(network, playing)):
            seen.append((state, state.clone(), policy))
            state.apply_action(random.choices(range(SQUARES), policy.tolist())[0])
    return [(then.observation_tensor(), then.legal_actions_mask(), policy, end.returns()[then.current_player()]) for end, then, policy in seen]


def learn(network: nn.Module, optimiser: torch.optim.Optimizer, examples: deque[Example]) -> None:
    observations, masks, policies, results = (torch.from_numpy(np.stack(column)) for column in zip(*examples))
    for _ in range(STEPS):
        rows = torch.randint(len(results), (BATCH,))
        image = SYMMETRIES[random.randrange(len(SYMMETRIES))]
        logits, values = think(network, observations[rows].flatten(2)[:, :, image], masks[rows][:, image])
        loss = nn.functional.cross_entropy(logits, policies[rows][:, image]) + (values - results[rows]).square().mean()
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()


def won_positions() -> list[amazons.Position]:
    """Positions of random games in which the side to move can win."""
    batch = amazons.Batch(["paper"] * 300, seed=1)
    seen: dict[amazons.Position, None] = {}
    for _ in range(20 * ACTIONS_PER_MOVE):
        batch.step(batch.random_actions())
        seen |= dict.fromkeys(batch.positions())
    return [position for position, value in zip(seen, amazons.truth(seen).values) if value > 0]


def share_thrown_away(network: nn.Module, positions: list[amazons.Position]) -> float:
    """How often the network's favourite move, with no search, turns a win into a loss."""
    states = [amazons.State(position) for position in positions]
    for _ in range(ACTIONS_PER_MOVE):
        favourites = think_about(network, states)[0].argmax(1).tolist()
        states = [state.child(action) for state, action in zip(states, favourites)]
    return float((amazons.truth(state.position for state in states).values > 0).mean())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=100)
    parser.add_argument("--plot", default="distance.png")
    given = parser.parse_args()

    random.seed(0)
    torch.manual_seed(0)
    torch.set_num_threads(1)
    layers = [nn.Linear(PLANES * SQUARES, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, HIDDEN), nn.ReLU(), nn.Linear(HIDDEN, SQUARES + 1)]
    network = nn.Sequential(*layers)
    optimiser = torch.optim.AdamW(network.parameters(), LEARNING_RATE)
    positions = won_positions()
    examples: deque[Example] = deque(maxlen=KEPT_EXAMPLES)
    started = time.monotonic()
    curve = []
    for generation in range(given.generations + 1):
        if generation > 0:
            examples.extend(play_itself(network))
            learn(network, optimiser, examples)
        curve.append(100 * share_thrown_away(network, positions))
        print(f"{time.monotonic() - started:4.0f} s, generation {generation}: {curve[-1]:.1f}% of wins thrown away")

    figure = Figure()
    axes = figure.add_subplot(xlabel="Generations", ylabel="Won positions thrown away, %", title="Distance from perfect play")
    axes.plot(curve)
    axes.set_ylim(bottom=0)
    figure.savefig(given.plot)


main()
