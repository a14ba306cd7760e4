"""Which scenarios each person has met, so that only a true first attempt counts as one."""

import contextlib
import hashlib
from pathlib import Path

from playground.errors import InputError
from playground.text import one_line
from sessions.store.home import Home


def person_name(typed: str) -> str:
    name = one_line(typed)
    if not 0 < len(name) <= 60:
        raise InputError("A player's name needs 1 to 60 characters. Give another with --player.")
    return name


def _file(home: Home, person: str) -> Path:
    return home.data / "seen" / f"{hashlib.sha256(person.casefold().encode()).hexdigest()[:16]}.txt"


def has_seen(home: Home, person: str, scenario: str) -> bool:
    try:
        return scenario in _file(home, person).read_text("utf-8", "replace").split()
    except OSError:
        return False


def mark_seen(home: Home, person: str, scenario: str) -> None:
    """Note that the person played or opened this scenario. Reading goes on where the home is read-only."""
    if not has_seen(home, person, scenario):
        path = _file(home, person)
        with contextlib.suppress(OSError):
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a", encoding="utf-8") as file:
                file.write(f"\n{scenario}")
