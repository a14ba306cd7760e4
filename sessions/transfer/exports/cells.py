"""Values as they are written, so that pandas, R and a spreadsheet each read what was meant."""

from __future__ import annotations

import json
import math
import re
from collections.abc import Callable
from typing import Any

from playground.text import clean
from sessions.transfer.exports.tables import Kind

# Quoting does not stop a spreadsheet from running a formula, nor pandas and R from reading these as missing.
_MISREAD = re.compile(
    r"'|[\t\r]|[\s\u200b-\u200f\u2060]*[=+\-@＝＋－＠]"
    r"|\s*(NA|N/A|n/a|NULL|null|None|NaN|nan|<NA>|#NA|#N/A|#N/A N/A|1\.#IND|1\.#QNAN)\s*\Z"
)
_NUMERIC = re.compile(r"\d+([de]\d*)?")
as_json = json.JSONEncoder(ensure_ascii=False, allow_nan=False, check_circular=False).encode


def safe(value: Any, mask: Callable[[str], str]) -> Any:
    """The value with its text cleaned and its keys masked. A number that is not finite is missing."""
    if isinstance(value, str):
        return mask(clean(value))
    if isinstance(value, float):
        return value if math.isfinite(value) else None
    if isinstance(value, dict):
        return {safe(key, mask): safe(item, mask) for key, item in value.items()}
    return [safe(item, mask) for item in value] if isinstance(value, list) else value


def typed(value: Any, kind: Kind) -> Any:
    """A safe value as its column holds it: a list among texts becomes JSON, and an empty text is missing."""
    if kind == "text" and not (value is None or isinstance(value, str)):
        return as_json(value)
    return None if value == "" else value


def csv_cell(value: Any, kind: Kind) -> str:
    """All text is quoted, since a spreadsheet may split at semicolons or tabs as well as commas."""
    if value is None:
        return ""
    if isinstance(value, bool):
        return "TRUE" if value else "FALSE"  # the one spelling that pandas and R both take
    if isinstance(value, int | float):
        return str(value)
    text = value if isinstance(value, str) else as_json(value)
    if _MISREAD.match(text) or (kind == "id" and _NUMERIC.fullmatch(text)):
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"'
