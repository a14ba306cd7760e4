"""The choices that the app remembers."""

from __future__ import annotations

import contextlib
import getpass
import json
from dataclasses import asdict, dataclass, field, fields
from typing import Any

from playground.game.levels import LEVELS, Level
from sessions.store.files import StoreError, write_atomically
from sessions.store.home import Home


def _login() -> str:
    try:
        return getpass.getuser()
    except (OSError, KeyError):
        return "me"


@dataclass
class Settings:
    player: str = field(default_factory=_login)
    model: str = ""
    """Empty until an opponent has been chosen."""
    judge: str = ""
    seat: str = ""
    panel: Level = "beliefs"
    theme: str = "dark"
    recent: list[str] = field(default_factory=list)
    """Model specs, the latest first."""
    variants: dict[str, list[str]] = field(default_factory=dict)
    """By spec, the parameters and the prompt that were last typed for it in the picker."""
    judge_variants: dict[str, list[str]] = field(default_factory=dict)

    @classmethod
    def load(cls, home: Home) -> Settings:
        """The saved choices. Any that cannot be used falls back to its default."""
        settings, saved = cls(), _read(home) or {}
        for name in (f.name for f in fields(cls)):
            if type(saved.get(name)) is type(getattr(settings, name)):
                setattr(settings, name, saved[name])
        settings.recent = [spec for spec in settings.recent if isinstance(spec, str)]
        settings.panel = settings.panel if settings.panel in LEVELS else "beliefs"
        return settings

    def typed_for(self, spec: str, judge: bool) -> tuple[str, str]:
        match (self.judge_variants if judge else self.variants).get(spec):
            case [str(params), str(prompt)]:
                return params, prompt
        return "", ""

    def remember(self, home: Home, **choices: Any) -> None:
        """Change some choices and save them. A home that cannot be written only forgets."""
        for name, value in choices.items():
            setattr(self, name, value)
            if name in ("model", "judge") and value not in ("", "baseline"):
                self.recent = list(dict.fromkeys([value, *self.recent]))[:8]
        with contextlib.suppress(StoreError, OSError):
            saved = _read(home)
            if saved is None:  # edited by hand and broken: keep it for its owner
                home.settings.replace(home.settings.with_suffix(".broken"))
            changed = {name: value for name, value in asdict(self).items() if name in (*choices, "recent")}
            write_atomically(home.settings, json.dumps({**(saved or {}), **changed}, indent=2).encode())


def _read(home: Home) -> dict[str, Any] | None:
    try:
        saved = json.loads(home.settings.read_bytes())
    except OSError:
        return {}
    except (ValueError, RecursionError):
        return None
    return saved if isinstance(saved, dict) else None
