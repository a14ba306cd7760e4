"""Putting the lines of a slide together."""

from __future__ import annotations

from collections.abc import Sequence

from textual.content import Content

from playground.text import one_line
from screens.safe import safe
from screens.widgets.lines import FAINT

DIVIDER = safe(" │ ", FAINT)


def ends(left: Content, right: Content, width: int) -> Content:
    right = right.truncate(width // 2, ellipsis=True)
    return left.truncate(width - right.cell_length - 1, ellipsis=True, pad=True).pad_right(1) + right


def rule(title: str, width: int, ink: str, stroke: str = "━", indent: int = 2) -> Content:
    start = safe(f"{stroke * indent} {one_line(title)} ".lstrip(), f"bold {ink}") if title else Content()
    start = start.truncate(width, ellipsis=True)
    return start + safe((stroke if title else "─") * (width - start.cell_length), ink)


def cut(lines: list[Content], most: int) -> list[Content]:
    """An ellipsis says that there was more."""
    if len(lines) <= most or most < 1:
        return lines[: max(most, 0)]
    last = lines[most - 1].rstrip()
    return [*lines[: most - 1], last.truncate(max(last.cell_length - 1, 0)) + "…"]


def padded(lines: list[Content], least: int) -> list[Content]:
    return lines + [Content()] * (least - len(lines))


def beside(left: Sequence[Content], right: Sequence[Content], width: int, height: int) -> list[Content]:
    """Two columns, of which the left is `width` wide."""
    pairs = zip(padded(list(left), height), padded(list(right), height), strict=False)
    return [one.truncate(width, pad=True) + DIVIDER + other for one, other in pairs]
