"""Reading the issues, amounts and options that a side's limits and goals refer to."""

from __future__ import annotations

from typing import Any

from pydantic import BaseModel, ValidationError
from pydantic_core import InitErrorDetails

from playground.game.fields import fold
from playground.text import listing, one_line
from scenario_packs.side.issues import ChoiceIssue, Issue, NumberIssue, amount

Keys = tuple[str | int, ...]


def issue_id(key: str) -> str:
    return fold(key).replace(" ", "_")


def invalid(faults: list[tuple[Keys, str]]) -> ValidationError:
    details = [
        InitErrorDetails(type="value_error", loc=keys, input=None, ctx={"error": ValueError(message)})
        for keys, message in faults
    ]
    return ValidationError.from_exception_data("SideScenario", details)


class Resolver:
    """Rewrites a side's conditions in the ids, units and spellings that the issues declare."""

    def __init__(self, issues: dict[str, Issue] | None) -> None:
        self.issues = issues
        self.faults: list[tuple[Keys, str]] = []

    def side(self, given: Any, at: Keys = ()) -> Any:
        given = given.model_dump(exclude_none=True) if isinstance(given, BaseModel) else given
        if not isinstance(given, dict):
            return given
        side = dict(given)
        if "limits" in side:
            side["limits"] = self.conditions(side["limits"], (*at, "limits"))
        if isinstance(side.get("goals"), list):
            side["goals"] = [
                {**goal, "when": self.conditions(goal["when"], (*at, "goals", n, "when"))}
                if isinstance(goal, dict) and "when" in goal
                else goal
                for n, goal in enumerate(side["goals"])
            ]
        objection = side.get("objection")
        if self.issues and isinstance(objection, dict) and isinstance(objection.get("issue"), str):
            issue = self.issue(objection["issue"], (*at, "objection", "issue"))
            side["objection"] = {**objection, "issue": issue}
        return side

    def done(self, value: Any) -> Any:
        """The value, unless a fault was met in making it."""
        if self.faults:
            raise invalid(self.faults)
        return value

    def issue(self, name: str, keys: Keys) -> str | None:
        ids = list(self.issues or ())
        if issue_id(name) in ids:
            return issue_id(name)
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
                        resolved[key] = _bound(issue, condition, limit=keys[-1] == "limits")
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
