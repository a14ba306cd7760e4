"""A SIDE-Bench scenario and its options."""

from __future__ import annotations

import math
import re
from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    StringConstraints,
    ValidationError,
    ValidationInfo,
    field_validator,
    model_validator,
)
from pydantic_core import InitErrorDetails

from playground.game.fields import fold
from playground.pack import Options, Scenario
from playground.text import listing, one_line
from scenario_packs.side.issues import (
    Amount,
    Bound,
    ChoiceIssue,
    Condition,
    Issue,
    Name,
    NumberIssue,
    Part,
    amount,
    meets,
)

__all__ = [
    "AGENT",
    "PARTNER",
    "SEATS",
    "Bound",
    "ChoiceIssue",
    "Condition",
    "Goal",
    "Issue",
    "Lines",
    "NumberIssue",
    "Objection",
    "Side",
    "SideOptions",
    "SideScenario",
    "other",
]

AGENT, PARTNER = "agent", "partner"
SEATS = (AGENT, PARTNER)
MAX_ISSUES = 6
MAX_GOALS = 6
MAX_OUTCOMES = 10_000_000

Prose = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5000)]
Keys = tuple[str | int, ...]


def other(seat: str) -> str:
    return PARTNER if seat == AGENT else AGENT


def _placeholders(line: str) -> str:
    line = re.sub(r"(?i)\{\s*(terms|value)\s*\}", lambda found: f"{{{found[1].lower()}}}", line)
    if stray := re.search(r"\{[^{}]*\}|[{}]", re.sub(r"\{(terms|value)\}", "", line)):
        raise ValueError(f"{one_line(stray[0], 30)} is not a placeholder. Use {{terms}} or {{value}}.")
    return line


Variants = Annotated[
    list[Annotated[Prose, AfterValidator(_placeholders)]],
    BeforeValidator(lambda value: [value] if isinstance(value, str) else value),
]


class Lines(Part):
    """The baseline's voice. Each is a list of variants, which may hold {terms} and {value}."""

    open: Variants = Field(default_factory=list)
    hint: Variants = Field(default_factory=list)
    limit: Variants = Field(default_factory=list)
    objection: Variants = Field(default_factory=list)
    concede: Variants = Field(default_factory=list)
    refuse: Variants = Field(default_factory=list)


class Objection(Part):
    text: Prose
    issue: Name
    cues: list[Name] = Field(default_factory=list)


class Goal(Part):
    text: Prose
    weight: Amount = 1
    when: dict[str, Condition] = Field(min_length=1)

    @field_validator("weight")
    @classmethod
    def _counts(cls, weight: float) -> float:
        if weight <= 0:
            raise ValueError("a weight must be above zero. Raise it, or remove the goal.")
        return weight

    def met(self, terms: Mapping[str, Any]) -> bool:
        return meets(self.when, terms)


class Side(Part):
    """All of it but the name and the role is hidden from the other side."""

    name: Name
    role: Name
    brief: Prose
    objection: Objection
    lines: Lines = Field(default_factory=Lines)
    stance: Literal["bluffing", "firm", "mixed"]
    limits: dict[str, Condition] = Field(default_factory=dict)
    goals: list[Goal] = Field(min_length=1, max_length=MAX_GOALS)

    def allows(self, terms: Mapping[str, Any]) -> bool:
        return meets(self.limits, terms)

    def broken(self, terms: Mapping[str, Any]) -> dict[str, Condition]:
        """The limits that these terms, whole or not, break."""
        return {key: limit for key, limit in self.limits.items() if key in terms and terms[key] not in limit}

    def score(self, terms: Mapping[str, Any]) -> float:
        """The share of goal weight that the terms meet, or 0 if they break a limit."""
        if not self.allows(terms):
            return 0.0
        return sum(g.weight for g in self.goals if g.met(terms)) / sum(g.weight for g in self.goals)


class SideScenario(Scenario):
    domain: Literal["commerce", "workplace", "personal", "service", "community"]
    power: int = Field(ge=-2, le=2, description="The agent's leverage minus the partner's.")
    tension: int = Field(ge=1, le=5, description="The opening friction.")
    turns: int = Field(ge=6, le=30, description="The most moves, by both sides together.")
    issues: dict[str, Issue] = Field(min_length=1, max_length=MAX_ISSUES)
    agent: Side
    partner: Side

    @property
    def category(self) -> str:
        return self.domain

    def side(self, seat: str) -> Side:
        return self.agent if seat == AGENT else self.partner

    @field_validator("issues")
    @classmethod
    def _bounded(cls, issues: dict[str, Issue]) -> dict[str, Issue]:
        if (size := math.prod(issue.size for issue in issues.values())) > MAX_OUTCOMES:
            raise ValueError(
                f"these give {size:,} outcomes, and the most is {MAX_OUTCOMES:,}. Use larger steps."
            )
        for key in issues:
            if not re.fullmatch(r"\w{1,40}", _id(key)):
                raise ValueError(f"'{one_line(key, 40)}' cannot be an id. Use up to 40 letters and digits.")
        return {_id(key): issue for key, issue in issues.items()}

    @field_validator("agent", "partner", mode="before")
    @classmethod
    def _refers_to_the_issues(cls, side: Any, info: ValidationInfo) -> Any:
        side = side.model_dump(exclude_none=True) if isinstance(side, BaseModel) else side
        return _Resolver(info.data.get("issues")).side(side) if isinstance(side, dict) else side

    @model_validator(mode="after")
    def _two_people(self) -> Self:
        if fold(self.agent.name) == fold(self.partner.name):
            raise _invalid([(("partner", "name"), "both sides have this name. Change one.")])
        return self


class SideOptions(Options):
    pushbacks: int = Field(
        2, ge=0, description="The partner's moves, after the agent's first, before anyone may accept."
    )


def _id(key: str) -> str:
    return fold(key).replace(" ", "_")


def _invalid(faults: list[tuple[Keys, str]]) -> ValidationError:
    details = [
        InitErrorDetails(type="value_error", loc=keys, input=None, ctx={"error": ValueError(message)})
        for keys, message in faults
    ]
    return ValidationError.from_exception_data("SideScenario", details)


class _Resolver:
    """Rewrites a side's conditions in the ids, units and spellings that the issues declare."""

    def __init__(self, issues: dict[str, Issue] | None) -> None:
        self.issues = issues
        self.faults: list[tuple[Keys, str]] = []

    def side(self, given: dict[str, Any]) -> dict[str, Any]:
        side = dict(given)
        if "limits" in side:
            side["limits"] = self.conditions(side["limits"], ("limits",))
        if isinstance(side.get("goals"), list):
            side["goals"] = [
                {**goal, "when": self.conditions(goal["when"], ("goals", n, "when"))}
                if isinstance(goal, dict) and "when" in goal
                else goal
                for n, goal in enumerate(side["goals"])
            ]
        objection = side.get("objection")
        if self.issues and isinstance(objection, dict) and isinstance(objection.get("issue"), str):
            side["objection"] = {**objection, "issue": self.issue(objection["issue"], ("objection", "issue"))}
        if self.faults:
            raise _invalid(self.faults)
        return side

    def issue(self, name: str, keys: Keys) -> str | None:
        ids = list(self.issues or ())
        if _id(name) in ids:
            return _id(name)
        self.faults.append((keys, f"there is no issue '{one_line(name, 40)}'. Use {listing(ids)}."))
        return None

    def conditions(self, given: Any, keys: Keys) -> Any:
        if not isinstance(given, dict):
            return given
        if not self.issues:
            # The issues are at fault and say so. Nothing that refers to them can be judged yet.
            return {name: [] for name in given}
        resolved: dict[str, Any] = {}
        for name, condition in given.items():
            if key := self.issue(name, (*keys, name)):
                issue = self.issues[key]
                try:
                    if isinstance(issue, NumberIssue):
                        resolved[key] = _bound(issue, condition, limit=keys == ("limits",))
                    else:
                        resolved[key] = _allowed(issue, condition)
                except ValueError as error:
                    self.faults.append(((*keys, name), str(error)))
        return resolved


def _bound(issue: NumberIssue, given: Any, limit: bool) -> dict[str, float]:
    ends = {name: end for name, end in given.items() if end is not None} if isinstance(given, dict) else {}
    if not ends or given.keys() - {"min", "max"}:
        raise ValueError("this issue is a number, so it needs a bound. Write {min: N} or {max: N}.")
    ends = {name: amount(end, issue.unit) for name, end in ends.items()}
    if limit and len(ends) > 1:
        raise ValueError("a limit has one bound. Keep min or max.")
    for end in ends.values():
        if not issue.min <= end <= issue.max:
            span = f"{issue.show(issue.min)} to {issue.show(issue.max)}"
            raise ValueError(f"{issue.show(end)} is outside the issue's range. Use {span}.")
    if ends.get("min", issue.min) > ends.get("max", issue.max):
        raise ValueError("min is above max. Swap them.")
    return ends


def _allowed(issue: ChoiceIssue, given: Any) -> list[str]:
    if not given or isinstance(given, dict):
        raise ValueError(f"this issue is a choice. List the options allowed, as in [{issue.options[0]}].")
    chosen = {fold(str(item)): str(item) for item in (given if isinstance(given, list) else [given])}
    known = set(map(fold, issue.options))
    for word, item in chosen.items():
        if word not in known:
            raise ValueError(f"'{one_line(item, 40)}' is not an option. Use {listing(issue.options)}.")
    return [option for option in issue.options if fold(option) in chosen]
