"""The games that a run consists of. Each has an id that follows from its place, so none is played twice."""

from __future__ import annotations

import hashlib
import json
import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from typing import Any

from playground.errors import InputError
from playground.game.engine import Game
from playground.game.fields import Values
from playground.game.record import Actor
from playground.pack import Options, Setup
from playground.prompting.prompts import Prompts
from playground.text import listing, one_line
from scenario_packs import Listed, find_scenarios
from sessions.batch.settings import RunSettings
from sessions.jobs.models import actor, judge_spec
from sessions.play.live import find_seat
from sessions.store.home import Home

MAX_GAMES = 1_000_000


def digest(*parts: Any) -> str:
    return hashlib.sha256(json.dumps(parts, sort_keys=True).encode()).hexdigest()[:12]


def _game_id(*parts: Any) -> str:
    """It starts with a letter, like every game's id, and loses no bit to that."""
    digits = digest(*parts)
    return "abcdefghijklmnop"[int(digits[0], 16)] + digits[1:]


def game_seed(seed: int, scenario: str, repeat: int) -> int:
    return int(digest(seed, scenario, repeat), 16) % 2**31


@dataclass(frozen=True)
class PlannedGame:
    id: str
    listed: Listed
    options: Options
    cast: dict[str, Actor]
    seed: int


class Plan:
    """A run's settings, checked and resolved. Every mistake in them is raised here, before any game."""

    def __init__(self, settings: RunSettings, home: Home) -> None:
        self.settings = settings
        self.prompts = Prompts(home.prompts)
        self.models = list({held.name: held for held in map(actor, settings.model)}.values())
        self.partner = actor(settings.partner)
        self.judge = judge_spec(settings.judge) if settings.judge else None
        self._cast = {seat: actor(spec) for seat, spec in settings.cast.items()}
        found = (each for ref in settings.scenarios for each in find_scenarios(ref, home.scenario_folders))
        self.scenarios = list({each.id: each for each in found}.values())[: settings.limit]
        self._option_sets = _option_sets(settings, len(self.scenarios) * len(self.models) * settings.repeats)
        self.identity = self._identity()
        self.name = _name(settings, self.identity)
        self.ids: list[str] = []
        self.specs = {self.judge} if self.judge else set()
        """Every language model that takes part."""
        for planned in self.games():
            self.ids.append(planned.id)
            self.specs |= {held.name for held in planned.cast.values() if held.kind == "model"}

    def games(self) -> Iterator[PlannedGame]:
        """Matched games come together, so a run that stops early is still balanced between models."""
        for repeat, listed in product(range(self.settings.repeats), self.scenarios):
            pack, scenario = listed.pack, listed.scenario
            seed = game_seed(self.settings.seed, listed.id, repeat)
            setup, met = self._setup(seed), set()
            for given in self._option_sets:
                for hidden in pack.sweep(scenario, setup, given):
                    options = pack.configure(scenario, setup, {**hidden, **given})
                    place = digest(listed.id, repeat, options.model_dump(mode="json", exclude_defaults=True))
                    if place not in met:
                        met.add(place)
                        for model in self.models:
                            cast = self._seated(listed, options, model)
                            yield PlannedGame(
                                _game_id(self.name, place, model.name), listed, options, cast, seed
                            )

    def start(self, planned: PlannedGame) -> Game:
        header = {"id": planned.id, "run": self.name, "judge": self.judge, "params": self.settings.params}
        listed = planned.listed
        return Game.new(listed.pack, listed.scenario, planned.options, planned.cast, planned.seed, **header)

    def _setup(self, seed: int) -> Setup:
        seat = self.settings.seat
        return Setup(seed, seat=seat and seat.strip().lower(), judged=self.judge is not None)

    def _seated(self, listed: Listed, options: Options, model: Actor) -> dict[str, Actor]:
        seats = list(listed.pack.seats(listed.scenario, options))
        own = find_seat(seats, self.settings.seat or listed.pack.evaluated(options))
        named = {find_seat(seats, seat): held for seat, held in self._cast.items()}
        if own in named:
            raise InputError(
                f"--model takes the {own} seat, so --cast cannot. Name that player with --model."
            )
        return {seat.id: self.partner for seat in seats} | named | {own: model}

    def _identity(self) -> Values:
        """All that decides which games are played, and how. A resumed run must match it."""
        settings = self.settings
        content = [each.scenario.model_dump(mode="json", exclude_defaults=True) for each in self.scenarios]
        # Options as the pack reads them, so that "2" on the command line equals 2 in a notebook.
        first = self.scenarios[0]
        read = (
            first.pack.configure(first.scenario, self._setup(0), given).model_dump(
                mode="json", include=set(given)
            )
            for given in self._option_sets
        )
        return {
            "scenarios": f"{len(content)} scenarios, digest {digest(sorted(map(digest, content)))}",
            "model": sorted(model.name for model in self.models),
            "partner": self.partner.name,
            "cast": {seat: held.name for seat, held in self._cast.items()},
            "judge": self.judge,
            "options": sorted({json.dumps(options, sort_keys=True) for options in read}),
            "prompts": self.prompts.version,
            **settings.model_dump(include={"seat", "repeats", "seed", "temperature", "max_tokens"}),
        }


def _option_sets(settings: RunSettings, games_each: int) -> list[Values]:
    def key(name: str) -> str:
        return name.strip().lower().replace("-", "_")

    fixed = {key(name): value for name, value in settings.options.items()}
    swept = {key(name): values for name, values in settings.sweep.items()}
    if both := [name for name in swept if name in fixed]:
        raise InputError(f"{listing(both, 'and')} cannot be both set and swept. Keep one.")
    if empty := [name for name, values in swept.items() if not values]:
        raise InputError(f"The sweep of {empty[0]} has no values. Give some, as in {empty[0]}=a,b.")
    if games_each * math.prod(map(len, swept.values())) > MAX_GAMES:
        raise InputError(f"A run holds at most {MAX_GAMES:,} games. Lower --repeats, or split the run.")
    return [fixed | dict(zip(swept, values, strict=True)) for values in product(*swept.values())]


def _name(settings: RunSettings, identity: Values) -> str:
    if settings.name is None:
        stem = re.sub(r"[^a-z0-9]+", "-", settings.scenarios[0].rstrip("/").split("/")[-1].lower())
        return f"{stem.strip('-')[:24] or 'run'}-{digest(identity)[:6]}"
    return run_name(settings.name)


def run_name(typed: str) -> str:
    name = typed.strip()
    if not (0 < len(name) <= 80 and name.isprintable()):
        raise InputError(f"'{one_line(name, 40)}' cannot name a run. Use 1 to 80 characters on one line.")
    return name
