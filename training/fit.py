"""Fits the engine's networks to training games, and writes a weights file."""

import argparse
import itertools
import time
from collections.abc import Iterator
from pathlib import Path

import numpy as np
import torch

from layers import CHANNELS, tables
from model import LOSS_WEIGHTS, SHIPPED, Model, load
from samples import Batch, Samples

# A batch holds one stage of the game, so a step of the optimiser takes several.
BATCH_SIZE = 128
BATCHES_PER_STEP = 4
WARM_UP_STEPS = 50
WEIGHT_DECAY = 0.01
MAX_GRADIENT_NORM = 3.0
REPORTS = 8

NEW_UNITS = 64
NEW_LAYERS = 3


def arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="files from `amazons selfplay`")
    parser.add_argument("-o", "--output", type=Path, required=True, help="the weights file to write")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--weights", type=Path, default=SHIPPED, help="where to start; by default the shipped weights")
    start.add_argument("--afresh", action="store_true", help="start from random weights")
    parser.add_argument("--positions", type=int, default=2_000_000, help="how many to learn from, repeats included")
    parser.add_argument("--rate", type=float, default=0.006, help="the first learning rate; it falls to nothing")
    parser.add_argument("--threads", type=int, default=torch.get_num_threads())
    parser.add_argument("--seed", type=int, default=0)
    return parser.parse_args()


def optimisers(model: Model, rate: float) -> list[torch.optim.Optimizer]:
    """Muon for the matrices between hidden rows, which it fits from far fewer positions, and Adam for the rest."""
    graph = model.graph
    inner = [*tables(graph.layers), *tables(graph.policy), *tables(graph.value_hidden)]
    matrices = [table.raw for table in inner if table.raw.numel() > CHANNELS]
    rest = [weights for weights in model.parameters() if all(weights is not matrix for matrix in matrices)]
    return [
        torch.optim.Muon(matrices, lr=rate, weight_decay=WEIGHT_DECAY, adjust_lr_fn="match_rms_adamw"),
        torch.optim.AdamW(rest, lr=rate, weight_decay=WEIGHT_DECAY, fused=True),
    ]


def endless(samples: Samples, seed: int, device: torch.device) -> Iterator[Batch]:
    random = np.random.default_rng(seed)
    while True:
        for batch in samples.epoch(BATCH_SIZE, random):
            yield Batch(**{name: tensor.to(device) for name, tensor in vars(batch).items()})


def fit(model: Model, batches: Iterator[Batch], steps: int, rate: float, output: Path) -> None:
    """Writes the weights at each report, so that a run which is cut off can be resumed."""
    learners = optimisers(model, rate)
    started = time.monotonic()
    totals = dict.fromkeys(LOSS_WEIGHTS, 0.0)
    positions = 0
    for step in range(steps):
        for batch in itertools.islice(batches, BATCHES_PER_STEP):
            losses = model.losses(batch)
            weighted = torch.stack([LOSS_WEIGHTS[name] * loss for name, loss in losses.items()])
            torch.autograd.backward(weighted.sum() / (BATCH_SIZE * BATCHES_PER_STEP))
            positions += len(batch.features)
            totals = {name: total + losses[name].item() for name, total in totals.items()}

        torch.nn.utils.clip_grad_norm_(model.parameters(), MAX_GRADIENT_NORM)
        for learner in learners:
            learner.param_groups[0]["lr"] = rate * min((step + 1) / WARM_UP_STEPS, 1 - step / steps)
            learner.step()
            learner.zero_grad()
        for table in tables(model.graph):
            table.keep_in_range()

        if (step + 1) * REPORTS // steps > step * REPORTS // steps:
            means = ", ".join(f"{name} {total / positions:.4f}" for name, total in totals.items())
            print(f"step {step + 1} of {steps}, {time.monotonic() - started:.0f} s: {means}", flush=True)
            model.save(output)
            totals = dict.fromkeys(LOSS_WEIGHTS, 0.0)
            positions = 0


def main() -> None:
    given = arguments()
    torch.set_num_threads(given.threads)
    torch.set_flush_denormal(True)
    torch.manual_seed(given.seed)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")

    samples = Samples(given.games)
    print(f"{len(samples)} positions, on {device}", flush=True)
    features = samples.features()
    model = Model(NEW_UNITS, NEW_LAYERS, features) if given.afresh else load(given.weights, features)
    steps = max(1, given.positions // (BATCH_SIZE * BATCHES_PER_STEP))
    fit(model.to(device), endless(samples, given.seed, device), steps, given.rate, given.output)


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        raise SystemExit(error) from None
