"""Optional: options that vary with the scenario or the seat, and seats that vary with the options."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Generic

from pydantic import ValidationError

from playground.errors import InputError
from playground.game.fields import Values
from playground.pack.scenario import O, S, Seat, Setup
from playground.text import listing


class Settings(ABC, Generic[S, O]):
    name: str
    options_type: type[O]

    @abstractmethod
    def roles(self, scenario: S) -> Sequence[Seat]: ...

    def seats(self, scenario: S, options: O) -> Sequence[Seat]:
        """The seats that play under these options."""
        return self.roles(scenario)

    def defaults(self, scenario: S, setup: Setup, given: Mapping[str, Any]) -> Values:
        """Options whose default depends on the scenario, the seed or the person's seat."""
        return {}

    def sweep(self, scenario: S, setup: Setup, given: Mapping[str, Any]) -> list[Values]:
        """The hidden options of which a batch plays every combination."""
        return [{}]

    def condition(self, options: O) -> dict[str, Any]:
        """The options that make games incomparable when they differ."""
        return options.model_dump(mode="json", exclude={"aids", "person_beliefs"})

    def configure(self, scenario: S, setup: Setup, given: Mapping[str, Any]) -> O:
        known = list(self.options_type.model_fields)
        for key in given:
            if key not in known:
                raise InputError(f"{self.name} has no option '{key}'. Use {listing(known)}.")
        try:
            return self.options_type.model_validate({**self.defaults(scenario, setup, given), **given})
        except ValidationError as error:
            first = error.errors()[0]
            where = ".".join(map(str, first["loc"]))
            raise InputError(f"Option {where}={first['input']!r} cannot be used. {first['msg']}.") from None

    def snapshot(self, scenario: S, options: O) -> S:
        """The part of a scenario that a game with these options needs, which is saved with it."""
        return scenario
