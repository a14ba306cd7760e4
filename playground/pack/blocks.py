"""What a pack wants shown, with no word on how. The terminal and HTML pages both draw these."""

from dataclasses import dataclass
from typing import Literal

Tone = Literal["plain", "muted", "quote", "good", "warn", "bad"]


@dataclass(frozen=True)
class Heading:
    """Opens a section. On the score card, each section is a box of its own."""

    text: str


@dataclass(frozen=True)
class Paragraph:
    text: str
    title: str = ""
    tone: Tone = "plain"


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
    """Whether the rows follow one another in time, so that the last stands out."""


@dataclass(frozen=True)
class Bar:
    label: str
    value: float
    """0 to 1."""
    was: float | None = None
    truth: bool = False


@dataclass(frozen=True)
class Bars:
    bars: tuple[Bar, ...]
    title: str = ""


@dataclass(frozen=True)
class Table:
    columns: tuple[str, ...]
    rows: tuple[tuple[str, ...], ...]
    title: str = ""


@dataclass(frozen=True)
class Flag:
    text: str
    tone: Tone = "warn"


Block = Heading | Paragraph | Checklist | NumberLine | Bars | Table | Flag
