"""Answers that have no game's file to go in: those on scenarios, and those on another machine's games."""

from __future__ import annotations

import hashlib
from collections.abc import Callable, Iterable
from pathlib import Path

from playground.errors import InputError
from sessions.review import files
from sessions.review.files import Sheet
from sessions.review.items import Answer
from sessions.store.files import locked
from sessions.store.home import Home


def sheet_path(home: Home, rater: str) -> Path:
    return home.data / "reviews" / f"{hashlib.sha256(rater.casefold().encode()).hexdigest()[:16]}.json"


def sheet_of(home: Home, rater: str) -> Sheet:
    path = sheet_path(home, rater)
    return files.read(path, Sheet) if path.exists() else Sheet(rater=rater, answers=[])


def all_sheets(home: Home, on_problem: Callable[[str], object]) -> list[Sheet]:
    found = []
    for path in sorted((home.data / "reviews").glob("*.json")):
        try:
            found.append(files.read(path, Sheet))
        except InputError as error:
            on_problem(str(error))
    return found


def add_to_sheet(home: Home, rater: str, answers: Iterable[Answer]) -> None:
    """Each replaces any earlier answer to its question."""
    with locked(home.locks / "reviews.lock"):
        sheet = sheet_of(home, rater)
        sheet.answers = list({answer.key: answer for answer in (*sheet.answers, *answers)}.values())
        files.write(sheet_path(home, rater), sheet)
