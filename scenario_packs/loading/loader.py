"""The one place that turns a file into a scenario, for every pack."""

from __future__ import annotations

import os
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path

from playground.errors import InputError, OthermindsError
from playground.game.fields import fold
from playground.pack import AnyPack, Scenario
from playground.text import listing
from scenario_packs.loading.documents import Document, read_yaml
from scenario_packs.loading.plugins import get_pack, pack_names, working_packs
from scenario_packs.loading.shapes import Misfit, fit

SUFFIXES = (".yaml", ".yml")
MAX_ENTRIES = 50_000
"""The most files and folders that one folder is searched through."""


@dataclass
class Loaded:
    """A file, read as far as it could be. It has either a scenario or problems."""

    path: Path
    document: Document | None = None
    """None too for a scenario that came from the cache."""
    pack: AnyPack | None = None
    scenario: Scenario | None = None
    problems: list[str] = field(default_factory=list)

    @property
    def id(self) -> str:
        name = self.scenario.id if self.scenario else self.path.stem
        return f"{self.pack.name}/{name}" if self.pack else str(self.path)

    def where(self, keys: Sequence[str | int]) -> str:
        """`file:line` of these keys."""
        self.document = self.document or read_yaml(self.path)
        return self.document.where(keys)


def load(path: Path, pack: AnyPack | None = None) -> Loaded:
    """Read one scenario file. `pack` is given for the files that ship with it."""
    loaded = Loaded(path, pack=pack)
    try:
        document = loaded.document = read_yaml(path)
        loaded.pack = pack or _pack_of(document)
        data = {key: value for key, value in document.data.items() if fold(key) != "pack"}
        loaded.scenario = fit(replace(document, data=data), loaded.pack.scenario_type)
    except Misfit as error:
        loaded.problems = error.problems
    except InputError as error:
        loaded.problems = [str(error)]
    return loaded


def _pack_of(document: Document) -> AnyPack:
    given = {fold(key): value for key, value in document.data.items()}
    if given.get("pack") is not None:
        try:
            return get_pack(str(given["pack"]))
        except OthermindsError as error:
            raise InputError(f"{document.where(['pack'])}: {error}") from None
    fits = [
        (len(given.keys() & map(fold, pack.scenario_type.model_fields)), pack) for pack in working_packs()
    ]
    best = max((count for count, _ in fits), default=0)
    packs = [pack for count, pack in fits if count == best]
    if best and len(packs) == 1:
        return packs[0]
    cause = "its keys fit more than one pack" if best else "its keys are not those of a scenario"
    lines = listing([f"`pack: {name}`" for name in [pack.name for pack in packs] or pack_names()])
    raise InputError(f"{document.where()}: {cause}. Add the line {lines}.")


def files_in(folder: Path) -> list[Path]:
    """The scenario files at any depth, in order of path. Hidden files and folders are passed over."""
    found: list[Path] = []
    entries = 0
    for root, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not name.startswith(".")]
        entries += len(folders) + len(names)
        if entries > MAX_ENTRIES:
            raise InputError(f"{folder} holds more than {MAX_ENTRIES:,} files. Name a smaller folder.")
        found += [Path(root, n) for n in names if n.casefold().endswith(SUFFIXES) and not n.startswith(".")]
    return sorted(found, key=lambda path: path.parts)
