"""The graph network, as `crates/engine/src/graph` runs it, in floats."""

from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn

from layers import ACTIVATION_ONE, CHANNELS, Affine, Stored, activate, dense, zeros
from samples import EMPTY, INPUTS, MOVER, WAITING, Batch

INPUT_VALUES = 64
MAX_SHOT_LENGTH = 7
MAX_HOME_DISTANCE = 3

# The scales of a vertex, its neighbours and what it sees; of the empty squares and each side's amazons; of the score.
MESSAGE_SCALES = [1, 1 / 4, 1 / 8]
SUMMARY_SCALES = [1 / 24, 1 / 3, 1 / 3]
SCORE_SCALE = 1.0
# The channels of the last row that hold the answers. The lead is learned in larger units.
LOG_ODDS, LEAD = range(2)
LEAD_SCALE = 4.0
OWNERSHIP = 0
# A score that a softmax turns into nothing.
IMPOSSIBLE = -1e4
# Parts that add to an answer start this small.
QUIET = 0.3
# An activation of this size counts as half active. So many positions of a batch are enough to measure that.
HALF_ACTIVE = 0.1
ACTIVITY_POSITIONS = 16


@dataclass
class Answers:
    log_odds: Tensor
    lead: Tensor
    ownership: Tensor
    # For each favourite move, the log chance of its step, and that of its arrow after the step.
    step: Tensor
    arrow: Tensor
    # About the share of the layers' inputs that are not zero. The engine's time grows with it.
    activity: Tensor


def pick(rows: Tensor, indices: Tensor) -> Tensor:
    """For each position, its rows at its indices."""
    return rows.gather(1, indices[..., None].expand(-1, -1, rows.shape[2]))


def distances(places: Tensor, to: Tensor) -> Tensor:
    """The king distance on an open board from each of some places to each of others."""
    columns, rows = ((places[:, :, None, axis] - to[:, None, :, axis]).abs() for axis in range(2))
    return torch.maximum(columns, rows)


def look_up(table: Stored, indices: Tensor) -> Tensor:
    return table.value().index_select(0, indices.flatten()).view_as(indices)


class Layer(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.overall = Affine(SUMMARY_SCALES, QUIET)
        self.local = dense(MESSAGE_SCALES, QUIET)
        # It starts by passing each vertex on.
        self.local.raw.data[:CHANNELS] += torch.eye(CHANNELS)

    def forward(self, vertices: Tensor, links: Tensor, summary: Tensor) -> Tensor:
        count = vertices.shape[1]
        own_weights, message_weights = self.local.value().tensor_split([CHANNELS])
        messages = torch.bmm(links.flatten(1, 2), vertices).view(-1, 2 * CHANNELS)
        total = (messages @ message_weights).addmm_(vertices.flatten(0, 1), own_weights)
        return activate(total.view(-1, count, CHANNELS) + self.overall(summary)[:, None])


class Policy(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.step_query = Affine([1], QUIET)
        self.amazon_bonus = zeros(CHANNELS)
        self.step_bonus = zeros(CHANNELS)
        self.arrow_hidden = Affine([1, 1])
        self.arrow_query = Affine([1], QUIET)
        self.arrow_bonus = zeros(CHANNELS)

    def steps(self, vertices: Tensor, batch: Batch) -> Tensor:
        is_mover = batch.content == MOVER
        is_amazon, homes = is_mover.int().topk(int(is_mover.sum(1).max()))
        amazons = pick(vertices, homes)
        scores = self.step_query(amazons) @ vertices.mT + (amazons @ self.amazon_bonus.value())[..., None]
        scores = scores + look_up(self.step_bonus, distances(pick(batch.place, homes), batch.place))

        sees = pick(batch.links[:, :, 1], homes).bool()
        is_step = sees & (batch.content == EMPTY)[:, None] & is_amazon.bool()[..., None]
        log_chances: Tensor = scores.masked_fill(~is_step, IMPOSSIBLE).flatten(1).log_softmax(1)
        amazon = (batch.origin[:, :, None] == homes[:, None]).int().argmax(2)
        return log_chances.gather(1, amazon * vertices.shape[1] + batch.landing)

    def arrows(self, vertices: Tensor, batch: Batch) -> Tensor:
        ends = torch.cat([pick(vertices, batch.origin), pick(vertices, batch.landing)], dim=2)
        query = self.arrow_query(activate(self.arrow_hidden(ends)))
        length = distances(pick(batch.place, batch.landing), batch.place).clamp(max=MAX_SHOT_LENGTH)
        from_home = distances(pick(batch.place, batch.origin), batch.place).clamp(max=MAX_HOME_DISTANCE)
        scores = query @ vertices.mT + look_up(self.arrow_bonus, length * (MAX_HOME_DISTANCE + 1) + from_home)
        log_chances: Tensor = scores.masked_fill(~batch.shots, IMPOSSIBLE).log_softmax(2)
        return log_chances.gather(2, batch.arrow[..., None])[..., 0]


class GraphNetwork(nn.Module):
    def __init__(self, layers: int) -> None:
        super().__init__()
        self.embeddings = Stored(0.05 + 0.1 * torch.randn(INPUTS * INPUT_VALUES, CHANNELS), ACTIVATION_ONE)
        self.layers = nn.ModuleList(Layer() for _ in range(layers))
        self.policy = Policy()
        self.value_hidden = Affine([*SUMMARY_SCALES, SCORE_SCALE])
        self.value = Affine([*SUMMARY_SCALES, SCORE_SCALE, 1], gain=0)
        self.ownership = Affine([1], gain=0)

        output_scales = torch.ones(CHANNELS)
        output_scales[LEAD] = LEAD_SCALE
        self.value.weights.scale = self.value.weights.scale * output_scales
        # It starts by agreeing with the static score.
        self.value.weights.raw.data[len(SUMMARY_SCALES) * CHANNELS, [LOG_ODDS, LEAD]] = 0.7

    def forward(self, batch: Batch, static_score: Tensor) -> Answers:
        positions, count, _ = batch.inputs.shape
        device = batch.inputs.device
        rows = (batch.inputs + INPUT_VALUES * torch.arange(INPUTS, device=device)).flatten(0, 1)
        vertices = activate(Embed.apply(rows, self.embeddings.value())).view(positions, count, CHANNELS)  # type: ignore[no-untyped-call]

        groups = torch.stack([batch.content == content for content in (EMPTY, MOVER, WAITING)], dim=1).float()
        summary = torch.bmm(groups, vertices).flatten(1)
        activities = []
        for layer in self.layers:
            some = vertices[:ACTIVITY_POSITIONS]
            activities.append((some / (some + HALF_ACTIVE)).mean())
            vertices = layer(vertices, batch.links, summary)
            summary = torch.bmm(groups, vertices).flatten(1)

        score_row = nn.functional.pad(static_score[:, None], (0, CHANNELS - 1))
        overview = torch.cat([summary, score_row], dim=1)
        value = self.value(torch.cat([overview, activate(self.value_hidden(overview))], dim=1))
        ownership = vertices @ self.ownership.weights.value()[:, OWNERSHIP] + self.ownership.bias.value()[OWNERSHIP]
        steps = self.policy.steps(vertices, batch)
        arrows = self.policy.arrows(vertices, batch)
        return Answers(value[:, LOG_ODDS], value[:, LEAD], ownership, steps, arrows, torch.stack(activities).mean())


class Embed(torch.autograd.Function):
    """Sums some rows of a table for each vertex. PyTorch's own gradient for that sorts the indices, which is slow."""

    @staticmethod
    def forward(context: Any, rows: Tensor, table: Tensor) -> Tensor:
        context.rows = rows
        return nn.functional.embedding_bag(rows, table.detach(), mode="sum")

    @staticmethod
    def backward(context: Any, gradient: Tensor) -> tuple[None, Tensor]:
        total = gradient.new_zeros(INPUTS * INPUT_VALUES, CHANNELS)
        for rows in context.rows.T:
            total.scatter_add_(0, rows[:, None].expand_as(gradient), gradient)
        return None, total
