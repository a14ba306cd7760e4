"""A brief's sentences as they are said to its player.

Scenario files write goals and objections about a character, and prompts quote them so. `second_person.json`
rewords those of the shipped scenarios for the screen. Any other text is shown as it was written.
"""

import json
from functools import cache
from pathlib import Path


@cache
def _rewordings() -> dict[str, str]:
    return dict(json.loads(Path(__file__).with_suffix(".json").read_bytes()))


def to_player(text: str) -> str:
    return _rewordings().get(text, text)
