"""Choosing the stretch of a number line that is drawn."""

from __future__ import annotations

import math

from playground.amounts import tidy
from playground.pack.blocks import NumberLine

_LEGIBLE = 4
"""The fewest cells that the latest range should cover, so that its width can be seen beside the truth."""
_MARGIN = 0.15
_WORTHWHILE = 1.5


def window(line: NumberLine, cells: int) -> tuple[float, float]:
    """The whole axis, until the latest range would be too narrow to read. Then the part around it.

    The truth is always in it, and so are as many earlier ranges as leave the latest legible.
    """
    whole, span = (line.min, line.max), line.max - line.min
    guesses = [(row.low, row.high) for row in line.rows if row.low is not None and row.high is not None]
    ranges = [(low, high) for low, high in guesses if low < high]
    if not (line.ordered and ranges):
        return whole
    widest = (ranges[-1][1] - ranges[-1][0]) * cells / _LEGIBLE
    if widest >= span:
        return whole
    needed = [*guesses[-1], *ranges[-1], *([] if line.truth is None else [line.truth])]
    for earlier in reversed(guesses[:-1]):
        more = [*needed, *earlier]
        if (max(more) - min(more)) * (1 + 2 * _MARGIN) > widest:
            break
        needed = more
    extent = max(needed) - min(needed)
    margin = max(extent * _MARGIN, (widest / 2 - extent) / 2)
    step = _round_step(extent + 2 * margin)
    low = max(line.min, tidy(math.floor((min(needed) - margin) / step) * step))
    high = min(line.max, tidy(math.ceil((max(needed) + margin) / step) * step))
    return (low, high) if 0 < (high - low) * _WORTHWHILE <= span else whole


def _round_step(extent: float) -> float:
    """The largest of 1, 2 or 5 times a power of ten that goes into the extent at least five times."""
    power = 10.0 ** math.floor(math.log10(extent / 5))
    return max(factor * power for factor in (1, 2, 5) if factor * power <= extent / 5 * (1 + 1e-9))
