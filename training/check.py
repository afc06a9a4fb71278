"""Checks a weights file on games that it has not learned from.

It fails if the engine's rounded networks disagree with PyTorch's, or do no better than a plain count of territory.
"""

import argparse
from collections import defaultdict
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.functional import binary_cross_entropy_with_logits

from model import SHIPPED, Model, load
from samples import EMPTY, Samples
from static_network import score

BATCH_SIZE = 256
# The mean differences between the engine and PyTorch that rounding explains. The engine's softmax is a rough one.
TOLERANCES = {"static score": 0.01, "log-odds": 0.05, "lead": 0.2, "ownership": 0.02, "log chance": 0.15}
CALIBRATION_BINS = 10
LOGISTIC_STEPS = 20

Columns = dict[str, Tensor]


def collect(model: Model, samples: Samples) -> Columns:
    """Every number that the check needs: for each position, or for each empty square."""
    columns: dict[str, list[Tensor]] = defaultdict(list)
    for batch in samples.epoch(BATCH_SIZE, np.random.default_rng(0)):
        heads, answers = model(batch)
        is_empty = batch.content == EMPTY
        static_score, log_odds, lead, log_chance = batch.answers.unbind(1)
        found = {
            "engine's static score": static_score,
            "engine's log-odds": log_odds,
            "engine's lead": lead,
            "engine's log chance": log_chance,
            "engine's ownership": batch.ownership[is_empty],
            "model's static score": score(heads),
            "model's log-odds": answers.log_odds,
            "model's lead": answers.lead,
            "model's log chance": (answers.step + answers.arrow)[:, 0],
            "model's ownership": answers.ownership.clamp(-1, 1)[is_empty],
            "searched": batch.searched,
            "won": batch.won,
            "lead": batch.lead,
            "territory": batch.territory,
            "owner": batch.owner[is_empty],
            "nearer": batch.nearer[is_empty],
        }
        for name, values in found.items():
            columns[name].append(values)
    return {name: torch.cat(parts) for name, parts in columns.items()}


def check_rounding(columns: Columns) -> list[str]:
    faults = []
    print("The engine against PyTorch, mean difference")
    for name, tolerance in TOLERANCES.items():
        difference = float((columns[f"engine's {name}"] - columns[f"model's {name}"]).abs().nanmean())
        print(f"  {name:34}{difference:8.3f}")
        if not difference <= tolerance:
            faults.append(f"the engine's {name} is not PyTorch's")
    return faults


def with_constant(values: Tensor) -> Tensor:
    return torch.stack([values, torch.ones_like(values)], dim=1).double()


def best_line(values: Tensor, targets: Tensor) -> Tensor:
    """`a × values + b`, by least squares."""
    inputs = with_constant(values)
    coefficients: Tensor = torch.linalg.lstsq(inputs, targets.double()).solution
    return (inputs @ coefficients).float()


def best_log_odds(values: Tensor, won: Tensor) -> Tensor:
    """`a × values + b`, by logistic regression with Newton's method."""
    inputs = with_constant(values)
    coefficients = inputs.new_zeros(inputs.shape[1])
    for _ in range(LOGISTIC_STEPS):
        chance = (inputs @ coefficients).sigmoid()
        curvature = inputs.T @ (inputs * (chance * (1 - chance))[:, None])
        coefficients -= torch.linalg.pinv(curvature) @ inputs.T @ (chance - won)
    return (inputs @ coefficients).float()


def check_errors(columns: Columns) -> list[str]:
    """The count of territory is scaled to fit these very games, which favours it."""
    owner = columns["owner"]

    def log_loss(log_odds: Tensor) -> Tensor:
        return binary_cross_entropy_with_logits(log_odds, columns["won"])

    def lead_error(lead: Tensor) -> Tensor:
        return (lead - columns["lead"]).abs().mean()

    def squared_error(ownership: Tensor) -> Tensor:
        return (ownership - owner).square().mean()

    def wrong_owners(ownership: Tensor) -> Tensor:
        """Of the squares that someone got. Naming nobody is half wrong."""
        return ((1 - ownership.sign() * owner) / 2)[owner != 0].mean()

    ownership = columns["engine's ownership"]
    rows = [
        ("chance, log loss", log_loss, columns["engine's log-odds"], best_log_odds(columns["territory"], columns["won"])),
        ("lead, mean error in moves", lead_error, columns["engine's lead"], best_line(columns["territory"], columns["lead"])),
        ("ownership, mean squared error", squared_error, ownership, best_line(columns["nearer"], owner)),
        ("ownership, share of wrong owners", wrong_owners, ownership, columns["nearer"]),
    ]
    faults = []
    print(f"{'Errors':36}{'engine':>8}{'territory':>11}")
    for name, error, engine, territory in rows:
        print(f"  {name:34}{error(engine):8.3f}{error(territory):11.3f}")
        if not error(engine) < error(territory):
            faults.append(f"a count of territory is no worse in {name}")
    return faults


def report_calibration(name: str, log_odds: Tensor, won: Tensor) -> None:
    chance = log_odds.sigmoid()
    bins = (chance * CALIBRATION_BINS).long().clamp(max=CALIBRATION_BINS - 1)
    members = [bins == index for index in bins.unique()]
    gap = sum(float((chance[inside] - won[inside]).sum().abs()) for inside in members) / len(won)
    print(f"The chance of {name} is off by {gap:.1%} on average")
    print("  it says " + "".join(f"{chance[inside].mean():6.0%}" for inside in members))
    print("  won     " + "".join(f"{won[inside].mean():6.0%}" for inside in members))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", type=Path, nargs="+", help="files from `amazons selfplay`")
    parser.add_argument("--weights", type=Path, default=SHIPPED, help="by default the shipped weights")
    given = parser.parse_args()

    samples = Samples(given.games, given.weights)
    print(f"{len(samples)} positions")
    with torch.no_grad():
        columns = collect(load(given.weights, samples.features()), samples)
    faults = check_rounding(columns) + check_errors(columns)
    report_calibration("the network", columns["engine's log-odds"], columns["won"])
    report_calibration("the search that played these games", columns["searched"], columns["won"])
    suggested = 1 - columns["engine's log chance"].isnan().float().mean()
    print(f"The search's move is among the policy's first 16 in {suggested:.1%} of the positions")
    if faults:
        raise SystemExit("\n".join(faults))


if __name__ == "__main__":
    try:
        main()
    except OSError as error:
        raise SystemExit(error) from None
