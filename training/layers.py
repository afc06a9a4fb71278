"""The parts of the networks. Each knows the 16-bit integers that the engine keeps of it."""

from collections.abc import Iterator, Sequence

import torch
from torch import Tensor, nn

CHANNELS = 32

# The integers that stand for 1: in an activation, bias or embedding; in a weight between them; in the static network.
ACTIVATION_ONE = 128
WEIGHT_ONE = 4096
STATIC_ONE = 2048

MAX_ACTIVATION = 255 / ACTIVATION_ONE


class Stored(nn.Module):
    """A table of weights. It learns `raw`, which is of the order of 1, and stands for `raw × scale`."""

    scale: Tensor

    def __init__(self, raw: Tensor, one: int, scale: Tensor | float = 1.0) -> None:
        super().__init__()
        self.raw = nn.Parameter(raw)
        self.one = one
        self.register_buffer("scale", torch.as_tensor(scale))

    def value(self) -> Tensor:
        return self.raw * self.scale

    def integers(self) -> Tensor:
        return round_to_integers(self.value(), self.one)

    def assign(self, integers: Tensor) -> None:
        self.raw.data = integers.reshape(self.raw.shape) / self.one / self.scale

    def keep_in_range(self) -> None:
        limit = torch.iinfo(torch.int16).max / self.one / self.scale
        self.raw.data.clamp_(-limit, limit)


def round_to_integers(values: Tensor, one: int) -> Tensor:
    limit = torch.iinfo(torch.int16).max
    return (values.detach() * one).round().clamp(-limit, limit).to(torch.int16).flatten()


def activate(values: Tensor) -> Tensor:
    return nn.functional.hardtanh(values, 0.0, MAX_ACTIVATION)


def zeros(*shape: int) -> Stored:
    return Stored(torch.zeros(shape), ACTIVATION_ONE)


def dense(row_scales: Sequence[float], gain: float = 1.0) -> Stored:
    """Weights from some rows of channels to one. A row's scale undoes the size of its inputs, which may be long sums."""
    scale = torch.tensor(row_scales).repeat_interleave(CHANNELS)[:, None]
    return Stored(torch.randn(len(scale), CHANNELS) * gain / len(scale) ** 0.5, WEIGHT_ONE, scale)


class Affine(nn.Module):
    def __init__(self, row_scales: Sequence[float], gain: float = 1.0) -> None:
        super().__init__()
        self.weights = dense(row_scales, gain)
        self.bias = zeros(CHANNELS)

    def forward(self, rows: Tensor) -> Tensor:
        return rows @ self.weights.value() + self.bias.value()


def tables(module: nn.Module) -> Iterator[Stored]:
    """A module's weights in the order of their attributes, which is the order of the file."""
    return (part for part in module.modules() if isinstance(part, Stored))
