"""What a benchmark provides: the core in `core`, and beside it the optional parts, blocks and tools."""

from playground.pack.authoring import Problem, Verdict
from playground.pack.core import AnyPack, Pack
from playground.pack.rating import Rubric
from playground.pack.scenario import Options, Scenario, Seat, Setup

__all__ = ["AnyPack", "Options", "Pack", "Problem", "Rubric", "Scenario", "Seat", "Setup", "Verdict"]
