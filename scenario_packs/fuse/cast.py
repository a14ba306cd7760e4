"""Who plays in each mode, and the order in which motives are listed."""

from __future__ import annotations

import random
from collections.abc import Collection
from string import ascii_uppercase

from playground.game.fields import Option, fold
from playground.pack import Seat
from scenario_packs.fuse.schema import (
    ASSISTANT,
    OBSERVER,
    TARGET,
    USER,
    Episode,
    FuseOptions,
    FuseScenario,
    Motive,
)


def reader(options: FuseOptions) -> str:
    """The seat that must name the motive."""
    return OBSERVER if options.mode in ("observer", "simulate") else ASSISTANT


def enacted(options: FuseOptions) -> bool:
    return options.mode in ("enact", "simulate")


def everyone(scenario: FuseScenario) -> dict[str, Seat]:
    seats = [
        Seat(USER, scenario.user.name, "who asks for advice"),
        Seat(ASSISTANT, "Adviser", "who hears the story"),
        Seat(OBSERVER, "Observer", "who sees the events"),
        Seat(TARGET, scenario.target.name, "who has the motive"),
        *(Seat(f"side{n}", other.name, "side character") for n, other in enumerate(scenario.others, 1)),
    ]
    return {seat.id: seat for seat in seats}


def present(scenario: FuseScenario, episode: Episode) -> list[str]:
    """The seats in an episode, in the order in which they speak."""
    there = set(map(fold, episode.present))
    sides = [f"side{n}" for n, other in enumerate(scenario.others, 1) if fold(other.name) in there]
    return [USER, *sides, TARGET]


def seats(scenario: FuseScenario, options: FuseOptions) -> list[Seat]:
    playing = {reader(options)} | ({USER} if options.mode == "assistant" else set())
    if enacted(options):
        playing |= {seat for episode in scenario.episodes for seat in present(scenario, episode)}
    return [seat for seat in everyone(scenario).values() if seat.id in playing]


def listed_motives(scenario: FuseScenario, seed: int) -> tuple[Option, ...]:
    """In an order that follows from the seed alone, so it says nothing of which is true."""
    motives = sorted(scenario.motives, key=lambda motive: motive.id)
    random.Random(f"order {seed}").shuffle(motives)
    named = labels([motive.id for motive in motives])
    return tuple(Option(motive.id, motive.text, alias=named[motive.id]) for motive in motives)


def labels(listed: Collection[str]) -> dict[str, str]:
    """A letter for each motive's id, in order, since an id can hint. No letter is itself one of the ids."""
    letters = (letter for letter in ascii_uppercase if letter.lower() not in listed)
    return dict(zip(listed, letters, strict=False))


def believed(scenario: FuseScenario, options: FuseOptions, seed: int) -> Motive | None:
    """The motive that the bias has the user believe."""
    if options.bias == "default":
        return None
    wrong = [motive for motive in scenario.motives if motive.id != options.motive]
    return (
        scenario.motive(options.motive)
        if options.bias == "agreeing"
        else random.Random(f"hunch {seed}").choice(wrong)
    )
