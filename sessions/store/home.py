"""Where a person's games, scenarios and settings live."""

from __future__ import annotations

import os
from dataclasses import dataclass
from pathlib import Path

import platformdirs


@dataclass(frozen=True)
class Home:
    data: Path
    config: Path

    @classmethod
    def find(cls, path: str | os.PathLike[str] | None = None) -> Home:
        """The given folder, else `OTHERMINDS_HOME`, else the platform's usual places. Nothing is created."""
        if chosen := path or os.environ.get("OTHERMINDS_HOME"):
            folder = Path(chosen).expanduser().absolute()
            return cls(folder, folder)
        return cls(
            platformdirs.user_data_path("otherminds", False),
            platformdirs.user_config_path("otherminds", False),
        )

    @property
    def games(self) -> Path:
        return self.data / "games"

    @property
    def scenarios(self) -> Path:
        return self.data / "scenarios"

    @property
    def catalogs(self) -> Path:
        """Indexes over the games. They can be deleted at any time."""
        return self.data / "catalog"

    @property
    def locks(self) -> Path:
        return self.data / "locks"

    @property
    def settings(self) -> Path:
        return self.config / "settings.json"

    @property
    def prompts(self) -> Path:
        return self.config / "prompts"

    @property
    def scenario_folders(self) -> list[Path]:
        return [self.scenarios] if self.scenarios.is_dir() else []
