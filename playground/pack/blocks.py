"""What a pack wants shown, with no word on how. The terminal and HTML pages both draw these."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "muted", "quote", "good", "warn", "bad"]
Side = Literal["A", "B"]
"""Whose a thing is, where two games are shown as one. Packs leave it out."""
SIDES: tuple[Side, Side] = ("A", "B")


def tagged(side: Side, text: str) -> str:
    """The text of anything that has a side. It reads in a drawing that knows nothing of sides."""
    return f"{side}: {text}"


def untagged(side: Side | None, text: str) -> str:
    return text.removeprefix(tagged(side, "")) if side else text


@dataclass(frozen=True)
class Heading:
    """Opens a section. On the score card, each section is a box of its own."""

    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    title: str = ""
    tone: Tone = "plain"
    side: Side | None = None


@dataclass(frozen=True)
class Check:
    text: str
    met: bool | None = None
    """None where there is nothing to check it against."""


@dataclass(frozen=True)
class Checklist:
    items: tuple[Check, ...]
    title: str = ""


@dataclass(frozen=True)
class Span:
    """One row of a number line. With no ends it reads "no guess"; with equal ends it is a point."""

    label: str
    low: float | None = None
    high: float | None = None
    error: float | None = None
    """0 to 1, where the truth is known. The rows' errors are drawn as a sparkline."""
    side: Side | None = None


@dataclass(frozen=True)
class NumberLine:
    min: float
    max: float
    rows: tuple[Span, ...]
    title: str = ""
    unit: str = ""
    truth: float | None = None
    """Marked on every row."""
    truth_label: str = "truth"
    ordered: bool = True
    """Whether the rows follow one another in time, so that the last of each side stands out."""


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    """0 to 1."""
    was: float | None = None
    truth: bool = False
    side: Side | None = None


@dataclass(frozen=True)
class Bars:
    bars: tuple[Bar, ...]
    title: str = ""


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    title: str = ""
    sides: tuple[Side | None, ...] = ()
    """Of each row, if any has one."""


@dataclass(frozen=True)
class Flag:
    text: str
    tone: Tone = "warn"
    side: Side | None = None


Block = Heading | Paragraph | Checklist | NumberLine | Bars | Table | Flag
