"""How much of the other side's mind the belief panel shows, from least to most."""

from typing import Literal

Level = Literal["off", "beliefs", "xray"]
LEVELS: tuple[Level, ...] = ("off", "beliefs", "xray")
