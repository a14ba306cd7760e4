"""A run that began before a pack's scenarios were rewritten goes on with those that it began with."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import suppress

from playground.errors import InputError
from playground.game.fields import Values
from scenario_packs import Listed, find_scenario
from sessions.batch import manifest
from sessions.store.home import Home


def note(name: str) -> str:
    return (
        f"'{name}' began before these scenarios were rewritten, so it goes on with the earlier ones. "
        "To play today's, give a new --name."
    )


def as_begun(
    home: Home, listed: list[Listed], named: Callable[[list[Listed]], tuple[str, Values]]
) -> list[Listed]:
    """The earlier edition if a run was begun on that, or else `listed` itself.

    `named` gives the name and the identity that the run has on some scenarios.
    """
    if not any(each.pack.earlier_folder for each in listed):
        return listed
    earlier = _earlier(listed)
    with suppress(InputError):  # settings that the earlier ones cannot serve were never run on them
        name, identity = named(earlier)
        begun = manifest.read(home, name)
        if earlier != listed and begun and begun.settings.get("scenarios") == identity["scenarios"]:
            return earlier
    return listed


def _earlier(listed: Sequence[Listed]) -> list[Listed]:
    found = []
    for each in listed:
        folder, shipped = each.pack.earlier_folder, each.path.parent == each.pack.folder
        path = folder / each.path.name if folder and shipped else None
        found.append(find_scenario(path) if path and path.exists() else each)
    return found
