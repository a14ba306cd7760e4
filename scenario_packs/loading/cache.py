"""The valid scenarios of a large folder, kept as JSON so that listing does not parse every file again.

An entry holds while its file and its pack's code stay as they were, and is validated again when used.
The cache can be deleted at any time, and need not be writable.
"""

from __future__ import annotations

import contextlib
import hashlib
import json
import os
import secrets
import sys
import time
from functools import cache
from pathlib import Path
from typing import Any

import platformdirs

import playground
from playground.errors import OthermindsError
from playground.game import fields
from playground.pack import AnyPack, Scenario
from scenario_packs.loading.loader import Loaded, files_in, load
from scenario_packs.loading.plugins import get_pack, pack_names

FEW = 20
"""A folder with fewer files is simply read."""
_SETTLED = 2
"""Seconds. A younger file could change again within one tick of a coarse clock, so it is not kept."""

_remembered: dict[str, dict[str, Any]] = {}


def cache_folder() -> Path:
    if chosen := os.environ.get("OTHERMINDS_CACHE"):
        return Path(chosen).expanduser()
    if home := os.environ.get("OTHERMINDS_HOME"):
        return Path(home).expanduser() / "cache"
    return platformdirs.user_cache_path("otherminds", False)


def load_folder(folder: Path, pack: AnyPack | None = None) -> list[Loaded]:
    """What `load` gives for each scenario file of the folder."""
    paths = files_in(folder)
    if len(paths) < FEW:
        return [load(path, pack) for path in paths]
    name = hashlib.sha256(os.fsencode(f"{pack and pack.name}:{folder.absolute()}")).hexdigest()[:16]
    index = f"scenarios-{name}.json"
    known, kept, found = _remembered.get(index) or _read(cache_folder() / index), {}, []
    for path in paths:
        stamp, entry = _stamp(path), known.get(str(path))
        if not (stamp and (loaded := _restored(path, stamp, entry, pack))):
            loaded = load(path, pack)
            entry = _entry(loaded, stamp)
        found.append(loaded)
        if entry:
            kept[str(path)] = entry
    _remembered[index] = kept
    if kept != known:
        _write(cache_folder() / index, kept)
    return found


def _stamp(path: Path) -> list[int]:
    try:
        stat = os.stat(path)
    except OSError:
        return []
    return [stat.st_mtime_ns, stat.st_ctime_ns, stat.st_size]


@cache
def _version(name: str) -> str:
    """It changes with the installed packs, the loader, the core, and the package that holds the schema."""
    files = {Path(__file__), Path(playground.__file__), Path(fields.__file__)}
    for base in get_pack(name).scenario_type.__mro__:
        if issubclass(base, Scenario) and (file := getattr(sys.modules.get(base.__module__), "__file__", "")):
            files.add(Path(file))
    stamps = sorted(_stamp(source) for file in files for source in file.parent.glob("*.py"))
    return hashlib.sha256(repr((pack_names(), stamps)).encode()).hexdigest()[:12]


def _restored(path: Path, stamp: list[int], entry: Any, pack: AnyPack | None) -> Loaded | None:
    with contextlib.suppress(TypeError, ValueError, AttributeError, OthermindsError):
        was, name, version, text = entry
        pack = pack or get_pack(name)
        if was == stamp and version == _version(pack.name):
            return Loaded(path, pack=pack, scenario=pack.scenario_type.model_validate_json(text))
    return None


def _entry(loaded: Loaded, stamp: list[int]) -> list[Any] | None:
    pack, scenario = loaded.pack, loaded.scenario
    if pack and scenario and stamp and abs(time.time() - stamp[0] / 1e9) > _SETTLED:
        with contextlib.suppress(ValueError):
            text = scenario.model_dump_json(by_alias=True, exclude_defaults=True)
            if pack.scenario_type.model_validate_json(text) == scenario:
                return [stamp, pack.name, _version(pack.name), text]
    return None


def _read(index: Path) -> dict[str, Any]:
    try:
        return dict(json.loads(index.read_bytes()))
    except (OSError, ValueError, TypeError, RecursionError):
        return {}


def _write(index: Path, entries: dict[str, Any]) -> None:
    temporary = index.with_name(f".{secrets.token_hex(4)}.tmp")
    try:
        index.parent.mkdir(parents=True, exist_ok=True)
        temporary.write_text(json.dumps(entries), "ascii")
        os.replace(temporary, index)
    except OSError:
        with contextlib.suppress(OSError):
            temporary.unlink()
