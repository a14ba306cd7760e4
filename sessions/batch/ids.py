"""Names that follow from content. Saved runs depend on them, so they cannot change."""

import hashlib
import json
from typing import Any


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]


def game_id(*parts: Any) -> str:
    """It starts with a letter, like every game's id, and loses no bit to that."""
    digits = digest(*parts)
    return "abcdefghijklmnop"[int(digits[0], 16)] + digits[1:]


def game_seed(seed: int, scenario: str, repeat: int) -> int:
    return int(digest(seed, scenario, repeat), 16) % 2**31
