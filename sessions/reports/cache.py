"""A row for each saved game, worked out once and kept until the game or the scoring code changes."""

from __future__ import annotations

import hashlib
import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from functools import cache, partial
from pathlib import Path
from typing import Any

import playground
import scenario_packs.common
from playground.errors import InputError
from playground.game.fields import Choice, Choices, Field, Group, Number, Values
from playground.game.record import Session
from playground.metrics import GameRow, Point, Score
from playground.pack import AnyPack, Pack
from playground.text import listing, one_line
from scenario_packs.loading.plugins import working_packs
from sessions.store import Store
from sessions.store.background import checkpoint

_MOST_NAMED = 5


def load_rows(store: Store, run: str | None) -> tuple[dict[str, AnyPack], list[GameRow], list[str]]:
    """The packs by name, the games in order of id, and a message for whatever had to be left out."""
    store = Store(store.home)  # its own, since a store keeps the problems of its latest listing
    only = None if run is None else games_of(store, run)
    packs = {pack.name: pack for pack in working_packs(lambda error: store.problems.append(str(error)))}
    saved = store.index("report", code_version(packs.values()), partial(_derive, packs), only)

    rows, left_out = [], defaultdict(list)
    score, point = cache(Score), cache(Point)  # most of them recur from game to game
    for game, data in sorted(saved.items()):
        checkpoint()
        if isinstance(data, str):
            left_out[data].append(game)
        else:
            *head, scores, curves, facts, labels = data
            tail = tuple([score(*s) for s in scores]), tuple([point(*p) for p in curves]), facts
            rows.append(GameRow._make([*head, *tail, labels]))
    named = [f"{why} Left out: {_some(games)}." for why, games in left_out.items()]
    return packs, rows, [*dict.fromkeys(store.problems), *named]


def code_version(packs: Iterable[AnyPack]) -> str:
    """A digest of the source of the core, of this module, of what packs share, and of each pack's package."""
    shared = (Path(str(package.__file__)).parent for package in (playground, scenario_packs.common))
    files = {Path(__file__), *(file for folder in shared for file in folder.rglob("*.py"))}
    digest = hashlib.sha256()
    for pack in packs:
        digest.update(f"{pack.name}:{pack.rules};".encode())
        for kind in type(pack).__mro__:
            module = sys.modules.get(kind.__module__)
            source = getattr(module, "__file__", None)
            if source and issubclass(kind, Pack) and kind is not Pack:
                in_package = getattr(module, "__package__", None)
                files.update(Path(source).parent.rglob("*.py") if in_package else [Path(source)])
    for file in sorted(filter(Path.is_file, files)):
        digest.update(file.read_bytes())
    return digest.hexdigest()[:16]


def games_of(store: Store, run: str) -> set[str]:
    games = store.games()
    if chosen := {game.id for game in games if game.run == run}:
        return chosen
    runs = list(dict.fromkeys(game.run for game in games if game.run))
    fix = f"The saved runs are: {_some(runs)}." if runs else "Start one with `otherminds run`."
    raise InputError(
        "\n".join([*store.problems, f"No saved game belongs to a run named '{one_line(run, 60)}'. {fix}"])
    )


def _some(names: list[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listing(names[:_MOST_NAMED] + [f"{more:,} more"] * (more > 0), "and")


def _derive(packs: Mapping[str, AnyPack], session: Session) -> Any:
    """The fields of the game's row as JSON values, or why it has none."""
    name = session.header.pack
    if name not in packs:
        return f"The pack '{one_line(name, 40)}' is not available. Install it to report on its games."
    try:
        return json.loads(json.dumps(_fields(packs[name], session)))
    except Exception as error:  # a pack's fault on one game must not hide the others
        return (
            f"The pack '{name}' could not score a game ({one_line(f'{type(error).__name__}: {error}', 160)})."
        )


def _fields(pack: AnyPack, session: Session) -> list[Any]:
    header, options, done = session.header, pack.options_of(session), session.finished
    answered = [call for call in session.calls if call.reply or not call.error]
    row = GameRow(
        id=header.id,
        pack=header.pack,
        scenario=session.scenario_id,
        category=pack.scenario_of(session).category,
        seed=header.seed,
        options=options.model_dump(mode="json"),
        dials=condition_text(pack.condition(options)),
        sampling=condition_text({key: value for key, value in header.params.items() if value is not None}),
        cast={seat: actor.label for seat, actor in header.cast.items()},
        evaluated=pack.evaluated(options),
        group=session.group,
        status=header.status,
        judge=header.judge,
        served=list(dict.fromkeys((call.model, call.served_model) for call in answered)),
        prompts=sorted({call.prompts for call in session.calls if call.prompts}),
        scores=tuple(pack.scores(session)) if done else (),
        curves=tuple(pack.curves(session)) if done else (),
        facts=pack.facts(session) if done else None,
    )
    values = [*(s.value for s in row.scores), *(p.value for p in row.curves)]
    if not all(value is None or math.isfinite(value) for value in values):
        raise ValueError("a score is not a finite number")
    scores = [(s.seat, s.metric, s.value, s.reason, s.rater, s.numerator, s.denominator) for s in row.scores]
    curves = [(p.seat, p.metric, p.turn, p.step, p.value) for p in row.curves]
    return [*row[:-4], scores, curves, row.facts, list(_labels(pack, session)) if done else []]


def _labels(pack: AnyPack, session: Session) -> Iterator[tuple[str, str, bool, dict[str, Any]]]:
    """Everyone's latest answers, the pack's rules among them, if a person gave any."""
    if all(rating.rater.kind != "person" for rating in session.ratings):
        return
    session = session.model_copy(update={"ratings": [*session.ratings, *pack.rule_ratings(session)]})
    for rubric in pack.rubrics(session):
        ratings = session.rated(rubric.name, rubric.seat, rubric.turn)
        given = {rater: rating.values for rater, rating in ratings.items() if not rating.error}
        for name, numeric, answers in _comparable(rubric.fields, given):
            if len(answers) > 1:
                yield rubric.name, name, numeric, answers


def _comparable(
    fields: Iterable[Field], given: Mapping[str, Values]
) -> Iterator[tuple[str, bool, dict[str, Any]]]:
    for field in fields:
        answers = {rater: v[field.name] for rater, v in given.items() if v.get(field.name) is not None}
        if isinstance(field, Group):
            yield from ((f"{field.name}.{name}", n, a) for name, n, a in _comparable(field.fields, answers))
        elif isinstance(field, Choices):
            yield field.name, False, {rater: json.dumps(sorted(value)) for rater, value in answers.items()}
        elif isinstance(field, Choice | Number):
            yield field.name, isinstance(field, Number), answers


def condition_text(values: Mapping[str, Any]) -> str:
    """Equal settings give equal text, whatever their order and whether 0 was written as 0.0."""

    def text(value: Any) -> str:
        if isinstance(value, float) and value.is_integer():
            return str(int(value))
        if isinstance(value, str) and not {",", "="} & set(value):
            return value
        return json.dumps(value, sort_keys=True, ensure_ascii=False)

    return ", ".join(f"{key}={text(value)}" for key, value in sorted(values.items()))
