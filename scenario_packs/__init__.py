"""The benchmarks, and the registry that finds them and their scenarios."""

from typing import TYPE_CHECKING

from playground.lazy import lazy_exports
from scenario_packs.loading.plugins import get_pack, pack_names

if TYPE_CHECKING:
    from scenario_packs.loading.registry import (
        Checked,
        Listed,
        check_scenarios,
        find_scenario,
        find_scenarios,
    )
else:
    __getattr__ = lazy_exports(
        __name__,
        {"loading.registry": ["Checked", "Listed", "check_scenarios", "find_scenario", "find_scenarios"]},
    )

__all__ = [
    "Checked",
    "Listed",
    "check_scenarios",
    "find_scenario",
    "find_scenarios",
    "get_pack",
    "pack_names",
]
