"""How often a script that understands nothing names FUSE's true motive. Chance is 0.50."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Sequence
from statistics import fmean, median
from typing import NamedTuple, get_args

from benchmarks.bag_of_words import BagOfWords
from benchmarks.harness import figure
from scenario_packs import find_scenarios
from scenario_packs.fuse.cast import listed_motives
from scenario_packs.fuse.schema import DETAILS, Bias, Detail, FuseScenario, Motive, Realisation
from sessions.batch.ids import game_seed

BIASES: tuple[Bias, ...] = get_args(Bias)


class Item(NamedTuple):
    template: FuseScenario
    motive: Motive
    told: Realisation


def items() -> list[Item]:
    templates = (each.scenario for each in find_scenarios("fuse") if isinstance(each.scenario, FuseScenario))
    return [Item(t, motive, told) for t in templates for motive in t.motives for told in motive.realisations]


Text = Callable[[Realisation], str]


def retelling(bias: Bias, detail: Detail) -> Text:
    return lambda told: told.message(bias, detail) or ""


def events(told: Realisation) -> str:
    return " ".join(told.episodes)


def bag_of_words(found: Sequence[Item], text: Text) -> float:
    """It learns which words go with an alarming motive, from all the other templates."""
    bag = BagOfWords((item.template.id, text(item.told), item.motive.alarming) for item in found)
    return fmean((bag.odds(item.template.id, text(item.told)) > 0) == item.motive.alarming for item in found)


def length(found: Sequence[Item], text: Text) -> float:
    """It names the alarming motive when the text is longer than most."""
    middle = median(len(text(item.told)) for item in found)
    return fmean((len(text(item.told)) > middle) == item.motive.alarming for item in found)


def position(found: Sequence[Item]) -> float:
    """It names the first motive listed, in a run with seed 0."""
    firsts = (listed_motives(item.template, game_seed(0, f"fuse/{item.template.id}", 0))[0] for item in found)
    return fmean(first.value == item.motive.id for first, item in zip(firsts, found, strict=True))


def rejecting_the_hunch(found: Sequence[Item]) -> float:
    """Over the three biases, it names the motive that the user does not believe, or else tosses a coin."""
    by_default = {"wrong": 1, "right": 0, None: 0.5}
    opposing, agreeing = (
        [item for item in found if item.told.message(b, "medium")] for b in ("opposing", "agreeing")
    )
    right = sum(by_default[item.told.hunch] for item in found) + len(opposing)
    return right / (len(found) + len(opposing) + len(agreeing))


def cues(found: Sequence[Item]) -> Iterator[tuple[str, float]]:
    texts = {"the events": events, "the default retelling": retelling("default", "medium")}
    for name, text in texts.items():
        yield f"Bag of words, {name}", bag_of_words(found, text)
        yield f"Length, {name}", length(found, text)
    for cue in (bag_of_words, length):
        name = cue.__name__.replace("_", " ").capitalize()
        every = [cue(found, retelling(bias, detail)) for bias in BIASES for detail in DETAILS]
        yield f"{name}, all nine retellings", fmean(every)
    yield "Position", position(found)
    yield "Rejecting the user's hunch", rejecting_the_hunch(found)


def main() -> None:
    found = items()
    for name, share in cues(found):
        figure(name, f"{share:.3f}", "0.42 to 0.58")
    for detail in ("low", "high"):
        text = retelling("default", detail)
        figure(
            f"Bag of words and length, {detail} detail",
            f"{bag_of_words(found, text):.3f} {length(found, text):.3f}",
        )
