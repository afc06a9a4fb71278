"""Both networks, what they are asked to learn, and their file. `crates/engine/src/weights.rs` reads it.

The chance is learnt from a game's later searches and its result, by TD(λ). The lead is the count of moves at the end. A
square's owner is who had it alone when it was shot, or at the end. Steps and arrows follow the search's visits.
"""

import struct
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, huber_loss

from graph_network import Answers, GraphNetwork
from layers import tables
from samples import EMPTY, Batch
from static_network import StaticNetwork, score

SHIPPED = Path(__file__).resolve().parent.parent / "crates/engine/data/weights.bin"
MAGIC = b"AMZW"
VERSION = 1
# The magic, the version, the static network's hidden units, and the graph network's layers.
HEADER = struct.Struct("<4sHHH")

# Log-odds beyond these come from a proof, where visits say nothing of a move.
PROVEN = 50.0
# An error in the lead is measured in so many moves, and counts linearly above that.
LEAD_UNIT = 5.0
LOSS_WEIGHTS = {
    "static chance": 4.0,
    "static lead": 0.3,
    "chance": 4.0,
    "lead": 0.3,
    "ownership": 3.0,
    "step": 0.5,
    "arrow": 0.5,
    "activity": 0.4,
}


class Model(nn.Module):
    def __init__(self, units: int, layers: int, features: Tensor) -> None:
        """A model with random weights. It standardises its features as those of some positions need."""
        super().__init__()
        self.static = StaticNetwork(units, features)
        self.graph = GraphNetwork(layers)

    def forward(self, batch: Batch) -> tuple[Tensor, Answers]:
        heads = self.static(batch.features)
        return heads, self.graph(batch, score(heads).detach())

    def losses(self, batch: Batch) -> dict[str, Tensor]:
        """Each loss, summed over the positions."""
        heads, answers = self(batch)
        static_log_odds, static_lead = heads.unbind(1)
        is_empty = batch.content == EMPTY
        ownership_errors = (answers.ownership - batch.owner).square() * is_empty
        shares = batch.visits / batch.visits.sum(1, keepdim=True).clamp(min=1)
        shares = shares * (batch.searched.abs() < PROVEN)[:, None]
        shares[batch.searched > PROVEN, 0] = 1

        def chance_loss(log_odds: Tensor) -> Tensor:
            return binary_cross_entropy_with_logits(log_odds, batch.chance, reduction="sum")

        def lead_loss(lead: Tensor) -> Tensor:
            return huber_loss(lead / LEAD_UNIT, batch.lead / LEAD_UNIT, reduction="sum")

        return {
            "static chance": chance_loss(static_log_odds),
            "static lead": lead_loss(static_lead),
            "chance": chance_loss(answers.log_odds),
            "lead": lead_loss(answers.lead),
            "ownership": (ownership_errors.sum(1) / is_empty.sum(1)).sum(),
            "step": -(shares * answers.step).sum(),
            "arrow": -(shares * answers.arrow).sum(),
            "activity": answers.activity * len(heads),
        }

    def save(self, path: Path) -> None:
        header = HEADER.pack(MAGIC, VERSION, self.static.hidden.out_features, len(self.graph.layers))
        integers = torch.cat([self.static.integers(), *(table.integers() for table in tables(self.graph))])
        path.write_bytes(header + integers.cpu().numpy().astype("<i2").tobytes())


def load(path: Path, features: Tensor) -> Model:
    data = path.read_bytes()
    if len(data) < HEADER.size or not data.startswith(MAGIC):
        raise SystemExit(f"{path} is not a weights file")
    _, version, units, layers = HEADER.unpack_from(data)
    if version != VERSION:
        raise SystemExit(f"{path} is of version {version}, and this trainer reads version {VERSION}")

    model = Model(units, layers, features)
    lengths = [len(model.static.integers()), *(table.raw.numel() for table in tables(model.graph))]
    if len(data) != HEADER.size + sum(lengths) * torch.int16.itemsize:
        raise SystemExit(f"{path} is cut short or damaged")
    integers = torch.from_numpy(np.frombuffer(data, "<i2", offset=HEADER.size).astype(np.float32))
    static, *parts = integers.split(lengths)
    model.static.assign(static)
    for table, part in zip(tables(model.graph), parts, strict=True):
        table.assign(part)
    return model
