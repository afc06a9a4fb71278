"""The static evaluation: one hidden layer over the engine's features, with a head for the log-odds and one for the lead."""

import torch
from torch import Tensor, nn

from layers import STATIC_ONE, round_to_integers
from samples import FEATURES

# The score that the search works on is the log-odds, and this much for each move of lead.
SCORE_PER_MOVE = 0.08
# What the two heads learn is multiplied by these.
HEAD_SCALES = torch.tensor([1.0, 4.0])
# A feature that hardly varies is scaled as if it had this standard deviation.
MIN_DEVIATION = 0.3


class StaticNetwork(nn.Module):
    """It learns on standardised features. The file has the weights for raw ones."""

    mean: Tensor
    deviation: Tensor
    head_scales: Tensor

    def __init__(self, units: int, features: Tensor) -> None:
        super().__init__()
        self.register_buffer("mean", features.mean(0))
        self.register_buffer("deviation", features.std(0).clamp(min=MIN_DEVIATION))
        self.register_buffer("head_scales", HEAD_SCALES)
        self.hidden = nn.Linear(FEATURES, units)
        self.output = nn.Linear(units, len(HEAD_SCALES), bias=False)
        self.linear = nn.Linear(FEATURES, len(HEAD_SCALES))

    def forward(self, features: Tensor) -> Tensor:
        """The log-odds and the lead, side by side."""
        inputs = (features - self.mean) / self.deviation
        heads: Tensor = self.output(self.hidden(inputs).relu()) + self.linear(inputs)
        return heads * self.head_scales

    def for_raw_features(self, layer: nn.Linear) -> Tensor:
        """A row for each output: its weights, and then its bias."""
        # The bias makes up for the rounding of the weights.
        weights = (layer.weight / self.deviation * STATIC_ONE).round() / STATIC_ONE
        return torch.cat([weights, (layer.bias - weights @ self.mean)[:, None]], dim=1)

    def set_for_raw_features(self, layer: nn.Linear, rows: Tensor) -> None:
        weights = rows[:, :FEATURES]
        layer.weight.data = weights * self.deviation
        layer.bias.data = rows[:, FEATURES] + weights @ self.mean

    def integers(self) -> Tensor:
        hidden = self.for_raw_features(self.hidden)
        heads = torch.cat([self.output.weight, self.for_raw_features(self.linear)], dim=1) * self.head_scales[:, None]
        # A unit whose weights outgrow the stored range hands some of their size to its output weights.
        largest = torch.iinfo(torch.int16).max / STATIC_ONE
        excess = (hidden.abs().amax(1) / largest).clamp(min=1)
        heads[:, : len(excess)] *= excess
        return torch.cat([round_to_integers(part, STATIC_ONE) for part in (hidden / excess[:, None], heads)])

    def assign(self, integers: Tensor) -> None:
        units = self.hidden.out_features
        values = integers / STATIC_ONE
        hidden, heads = values.tensor_split([units * (FEATURES + 1)])
        heads = heads.reshape(len(HEAD_SCALES), -1) / self.head_scales[:, None]
        self.set_for_raw_features(self.hidden, hidden.reshape(units, -1))
        self.output.weight.data = heads[:, :units].clone()
        self.set_for_raw_features(self.linear, heads[:, units:])


def score(heads: Tensor) -> Tensor:
    log_odds, lead = heads.unbind(1)
    return log_odds + SCORE_PER_MOVE * lead
