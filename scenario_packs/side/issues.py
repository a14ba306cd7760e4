"""What is being negotiated, and the conditions that limits and goals put on it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, Self

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    StringConstraints,
    Tag,
    ValidationInfo,
    field_validator,
    model_validator,
)

from playground.amounts import format_amount, parse_amount, tidy
from playground.game.fields import fold
from playground.text import listing

MAX_STEPS = 10_000
MAX_OPTIONS = 12


def amount(value: Any, unit: str = "") -> float:
    try:
        return parse_amount(value, unit)
    except ValueError as error:
        raise ValueError(f"{error}. Write an amount such as 3600, $3,600 or 3.6k.") from None


def _amount(value: Any, info: ValidationInfo) -> float:
    return amount(value, (info.data or {}).get("unit", ""))


Amount = Annotated[int | float, BeforeValidator(_amount)]
Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=80)]


class Part(BaseModel):
    model_config = ConfigDict(extra="forbid", defer_build=True, coerce_numbers_to_str=True)


class NumberIssue(Part):
    label: Name
    unit: str = Field("", max_length=30)
    min: Amount
    max: Amount
    step: Amount = 1

    @model_validator(mode="after")
    def _is_a_scale(self) -> Self:
        if self.min >= self.max:
            raise ValueError("min is not below max. Widen the range.")
        if self.step <= 0:
            raise ValueError("step is not above zero. Give the gap between two offers.")
        steps = self.span / self.step
        if steps > MAX_STEPS:
            raise ValueError(f"the range has more than {MAX_STEPS:,} steps. Use a larger step.")
        if steps < 0.5 or abs(steps - round(steps)) > 1e-6:
            raise ValueError(f"steps of {self.step} do not lead from min to max. Use a step that does.")
        return self

    @property
    def span(self) -> float:
        return self.max - self.min

    @property
    def size(self) -> int:
        return round(self.span / self.step) + 1

    @property
    def values(self) -> list[float]:
        return [tidy(self.min + n * self.step) for n in range(self.size)]

    def show(self, value: Any) -> str:
        return format_amount(value, self.unit)


class ChoiceIssue(Part):
    label: Name
    options: list[Name] = Field(min_length=2, max_length=MAX_OPTIONS)

    @field_validator("options")
    @classmethod
    def _differ(cls, options: list[str]) -> list[str]:
        if len(set(map(fold, options))) < len(options):
            raise ValueError("two options read the same. Reword or remove one.")
        return options

    @property
    def size(self) -> int:
        return len(self.options)

    @property
    def values(self) -> list[str]:
        return self.options

    def show(self, value: Any) -> str:
        return str(value)


class Bound(Part):
    """The numbers from `min` to `max`, both included. A limit has one end; a goal may have both."""

    min: Amount | None = None
    max: Amount | None = None

    def __contains__(self, value: Any) -> bool:
        return (self.min is None or value >= self.min) and (self.max is None or value <= self.max)

    @property
    def value(self) -> float:
        """Where a limit lies."""
        end = self.max if self.min is None else self.min
        assert end is not None
        return end


def _issue_kind(value: Any) -> str:
    listed = isinstance(value, ChoiceIssue) or (isinstance(value, dict) and "options" in value)
    return "<choice>" if listed else "<number>"


def _condition_kind(value: Any) -> str:
    return "<options>" if isinstance(value, list) else "<bound>"


Issue = Annotated[
    Annotated[NumberIssue, Tag("<number>")] | Annotated[ChoiceIssue, Tag("<choice>")],
    Discriminator(_issue_kind),
]
Condition = Annotated[
    Annotated[Bound, Tag("<bound>")] | Annotated[list[str], Tag("<options>")],
    Discriminator(_condition_kind),
]
"""`value in condition` says whether a value meets it."""


def meets(conditions: Mapping[str, Condition], terms: Mapping[str, Any]) -> bool:
    return all(terms[key] in condition for key, condition in conditions.items())


def ruled_out(issue: ChoiceIssue, allowed: Condition) -> list[str]:
    return [option for option in issue.options if option not in allowed]


def in_words(issue: Issue, condition: Condition, signs: bool = False) -> str:
    """A condition as "at most $3,600", or with `signs` as "≤ $3,600"."""
    if not isinstance(condition, Bound):
        return listing(condition)
    if condition.min is not None and condition.max is not None:
        low, high = issue.show(condition.min), issue.show(condition.max)
        return low if low == high else f"{low} to {high}"
    words = ("at most", "≤") if condition.min is None else ("at least", "≥")
    return f"{words[signs]} {issue.show(condition.value)}"


def conditions_in_words(
    issues: Mapping[str, Issue], conditions: Mapping[str, Condition], signs: bool = False
) -> str:
    parts = []
    for key, condition in conditions.items():
        colon = "" if isinstance(condition, Bound) else ":"
        parts.append(f"{issues[key].label}{colon} {in_words(issues[key], condition, signs)}")
    return " and ".join(parts)
