"""Packs, found through the `otherminds.packs` entry point and imported only when asked for."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import TYPE_CHECKING

from playground.errors import InputError, OthermindsError
from playground.text import listing, one_line

if TYPE_CHECKING:
    from importlib.metadata import EntryPoint

    from playground.pack import AnyPack

GROUP = "otherminds.packs"


@cache
def _entry_points() -> dict[str, EntryPoint]:
    from importlib.metadata import entry_points

    # Ours come first and keep their names, whatever else is installed.
    points = sorted(entry_points(group=GROUP), key=lambda p: not p.value.startswith("scenario_packs."))
    found: dict[str, EntryPoint] = {}
    for point in points:
        found.setdefault(point.name.casefold(), point)
    return found


def pack_names() -> list[str]:
    """The names of the installed packs. None of them is imported."""
    return list(_entry_points())


def get_pack(name: str) -> AnyPack:
    """The pack of this name. An unknown name is an InputError, a broken plugin an OthermindsError."""
    from playground.pack import Pack

    point = _entry_points().get(name.strip().casefold())
    if point is None:
        names = pack_names()
        fix = f"Use {listing(names)}." if names else "No pack is installed: install otherminds again."
        raise InputError(f"There is no pack '{one_line(name, 40)}'. {fix}")
    try:
        pack = point.load()
        if not isinstance(pack, Pack) or pack.name != point.name:
            raise TypeError(f"it is not an instance of Pack named '{point.name}'")
    except (Exception, SystemExit) as error:
        package = point.dist.name if point.dist else point.module
        cause = one_line(f"{type(error).__name__}: {error}", 200)
        raise OthermindsError(
            f"The pack '{point.name}' could not be loaded from {point.value} ({cause}). "
            f"Repair or uninstall the package {package}."
        ) from error
    return pack


def working_packs(on_problem: Callable[[OthermindsError], object] = lambda error: None) -> list[AnyPack]:
    """Every pack that loads."""
    packs = []
    for name in pack_names():
        try:
            packs.append(get_pack(name))
        except OthermindsError as error:
            on_problem(error)
    return packs
