"""The deaf script and the blind belief of each scenario, which were fitted on other scenarios.

A scenario's id puts it in one of five folds. `python -m benchmarks.references --write` fits each fold's
references on the other four, and writes them to the pack's `references.json`.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from zlib import crc32

from pydantic import TypeAdapter

from scenario_packs.side.references.blind import Blind
from scenario_packs.side.references.deaf import Script

FOLDS = 5


@dataclass(frozen=True)
class Fitted:
    script: Script
    blind: Blind


FILE = TypeAdapter(dict[str, list[Fitted]])
"""By seat, one for each fold."""


def fold_of(scenario_id: str) -> int:
    return crc32(scenario_id.encode()) % FOLDS


def fitted(file: Path, scenario_id: str, seat: str) -> Fitted:
    return _read(file)[seat][fold_of(scenario_id)]


@cache
def _read(file: Path) -> dict[str, list[Fitted]]:
    return FILE.validate_json(file.read_bytes())
