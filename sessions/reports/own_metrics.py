"""A person's own metrics: plain functions of a game, which run only when they are asked for."""

from __future__ import annotations

import copy
import inspect
import math
import os
import sys
import traceback
from collections.abc import Callable, Collection, Iterable, Iterator
from numbers import Real
from pathlib import Path
from types import ModuleType
from typing import Any

from playground.errors import InputError
from playground.game.record import Session
from playground.metrics import Metric, Score
from playground.pack import AnyPack
from playground.text import one_line
from scenario_packs.loading.documents import read_text
from scenario_packs.loading.plugins import working_packs

MAX_BYTES = 1_000_000
Function = Callable[..., Any]
Source = str | os.PathLike[str] | Function | Iterable[Function] | None
"""A Python file, or functions."""


class OwnMetrics:
    """A function takes a game, or a game and a seat. It returns a number, or None where it has no value."""

    def __init__(self, source: Source = None) -> None:
        if isinstance(source, str | os.PathLike):
            source = _functions_in(Path(source).expanduser())
        functions = [source] if callable(source) else list(source or ())
        self._functions = {function.__name__: (function, _takes_seat(function)) for function in functions}
        self.metrics = tuple(map(_declared, functions))
        self.problems: dict[str, str] = {}
        """For each function that failed, the first time that it did."""

    def __bool__(self) -> bool:
        return bool(self.metrics)

    def check(self, packs: Collection[str]) -> None:
        """Refuse a name that one of these packs has already, before any work is done."""
        for pack in working_packs() if self else ():
            if pack.name in packs:
                self.added_to(pack)

    def added_to(self, pack: AnyPack) -> AnyPack:
        """The pack as if these were among its metrics."""
        if not self:
            return pack
        for metric in pack.metrics:
            if metric.name in self._functions:
                raise InputError(f"{pack.name} already has a metric {metric.name}. Rename your function.")
        extended = copy.copy(pack)
        extended.metrics = (*pack.metrics, *self.metrics)
        vars(extended)["scores"] = lambda session: [*pack.scores(session), *self.scores(pack, session)]
        return extended

    def scores(self, pack: AnyPack, session: Session) -> Iterator[Score]:
        """A function of the game alone is scored for the seat that the benchmark measures."""
        evaluated = pack.evaluated(pack.options_of(session))
        for name, (function, takes_seat) in self._functions.items():
            for seat in session.header.cast if takes_seat else [evaluated]:
                try:
                    value = _number(function(session, seat) if takes_seat else function(session))
                    yield Score(seat, name, value, None if value is not None else "the function gave none")
                except Exception as error:  # the person's own code
                    why = _fault(error, function.__code__.co_filename)
                    self.problems.setdefault(
                        name, f"The metric {name} failed on game {session.id} ({why}). It is missing there."
                    )
                    yield Score(seat, name, None, why)


def _number(value: Any) -> float | None:
    value = value.item() if hasattr(value, "item") else value  # NumPy's scalars
    if value is None or (isinstance(value, float) and math.isnan(value)):
        return None
    if not isinstance(value, Real) or not math.isfinite(value):
        raise TypeError(f"it returned {one_line(repr(value), 40)}, and not a finite number or None")
    return float(value)


def _fault(error: BaseException, file: str) -> str:
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == file]
    return one_line(f"{f'line {lines[-1]}: ' if lines else ''}{type(error).__name__}: {error}", 200)


def _takes_seat(function: Function) -> bool:
    if not inspect.isfunction(function) or not function.__name__.isidentifier():
        raise InputError("A metric needs a name. Write it with def, as in `def words(game, seat):`.")
    needed = [p for p in inspect.signature(function).parameters.values() if p.default is p.empty]
    if len(needed) not in (1, 2):
        raise InputError(
            f"The metric {function.__name__} must take (game) or (game, seat). "
            "If it is only a helper, start its name with an underscore."
        )
    return len(needed) == 2


def _declared(function: Function) -> Metric:
    meaning = one_line(inspect.getdoc(function) or "A metric of your own.")
    return Metric(function.__name__, meaning, meaning, low=None, high=None, better=None, headline=True)


def _functions_in(path: Path) -> list[Function]:
    """Those that the file itself defines, unless their names start with an underscore."""
    source, module = read_text(path, MAX_BYTES), ModuleType("otherminds_own_metrics")
    module.__file__ = str(path)
    sys.modules[module.__name__] = module  # a dataclass looks its module up
    try:
        exec(compile(source, str(path), "exec", dont_inherit=True), vars(module))
    except (Exception, SystemExit) as error:
        raise InputError(f"{path} could not be run ({_fault(error, str(path))}). Correct it.") from None
    found: list[Function] = [
        value
        for name, value in vars(module).items()
        if inspect.isfunction(value) and value.__module__ == module.__name__ and not name.startswith("_")
    ]
    if not found:
        raise InputError(f"{path} defines no metric. Add a function, as in `def words(game, seat):`.")
    return found
