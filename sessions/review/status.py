"""How far each rater has got, and what they made of the scenarios."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from sessions.review.rater_work import WORKSPACES, RaterWork, raters
from sessions.review.verdicts import SCENARIOS
from sessions.review.workspace import Scope


@dataclass(frozen=True)
class Status:
    totals: dict[str, int]
    """How many items each workspace holds."""
    done: dict[str, dict[str, int]]
    """By rater, then by workspace."""
    verdicts: list[dict[str, Any]]
    """`current` is false if the scenario has since been edited, and None if it is not in the library."""


def status(scope: Scope, rater: str | None = None) -> Status:
    keys = {name: {task.key for task in workspace.tasks(scope)} for name, workspace in WORKSPACES.items()}
    listed, everything = {key.subject for key in keys[SCENARIOS]}, scope.set is None and scope.run is None
    done, verdicts = {}, []
    for name in sorted(raters(scope).values()) if rater is None else [rater]:
        rater_work = RaterWork(scope, name)
        done[rater_work.rater] = {
            workspace: len(asked & rater_work.answers.keys()) for workspace, asked in keys.items()
        }
        verdicts += [
            {"scenario": key.subject, "digest": key.version, "rater": rater_work.rater, **answer.values}
            | {"current": key in keys[SCENARIOS] if key.subject in listed else None}
            for key, answer in rater_work.answers.items()
            if key.workspace == SCENARIOS and (everything or key.subject in listed)
        ]
    verdicts.sort(key=lambda row: (row["scenario"], not row["current"]))
    return Status({name: len(asked) for name, asked in keys.items()}, done, verdicts)
