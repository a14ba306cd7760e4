"""How well the baselines hear people, on real CaSiNo dialogues: `python -m benchmarks hearing`."""

from __future__ import annotations

import json
from collections.abc import Sequence
from statistics import fmean
from typing import Any

from benchmarks.harness import ROOT, figure
from playground.game.protocol import Seen, View
from scenario_packs.casino.baseline import read
from scenario_packs.casino.hearing import agrees_to
from scenario_packs.casino.schema import AGENT, ITEMS, PARTNER, Share
from scenario_packs.common.insults import insults

DATA = ROOT.parent / "shared/data/casino/casino_sample.json"
LABELLED = 3
"""The last so many spoken lines of each held-out dialogue are labelled for assent."""

AGREEING = """
    9:8 15:9 66:13 139:9 147:10 163:8 163:9 273:7 273:9 291:8 312:11 312:12 329:9 329:10 334:11 337:15 348:18
    378:13 400:9 400:10 431:8 465:11 482:8 482:10 536:14 542:9 543:9 543:10 575:9 575:10 649:9 683:8 683:9
    727:7 727:8 727:9 739:9 741:7 745:9 777:10 823:7 850:9 938:9 938:10 963:12 981:11 1016:7 1016:8 1028:8
"""
"""Those that agree to what was proposed (model-labelled), as the dialogue's id and the place in its log."""

Dialogue = dict[str, Any]


def _spoken(dialogue: Dialogue) -> list[tuple[int, dict[str, Any]]]:
    return [(place, log) for place, log in enumerate(dialogue["chat_logs"]) if not log["task_data"]]


def need_accuracy(dialogues: Sequence[Dialogue], end: str) -> float:
    """How often the supply thought likeliest to be needed most ("High") or least ("Low") is the true one.

    The baseline is given a player's words and none of their offers. A tie shares the credit.
    """
    place = 0 if end == "High" else -1
    credits = []
    for dialogue in dialogues:
        for player, info in dialogue["participant_info"].items():
            lines = [log["text"] for _, log in _spoken(dialogue) if log["id"] == player]
            odds = read(View(AGENT, tuple(Seen("move", PARTNER, text=line) for line in lines), {}))
            chances = {i: round(sum(p for order, p in odds.items() if order[place] == i), 9) for i in ITEMS}
            best = [item for item in ITEMS if chances[item] == max(chances.values())]
            credits.append(1 / len(best) if info["value2issue"][end].lower() in best else 0)
    return fmean(credits)


def _share(dialogue: Dialogue, player: str) -> Share:
    """What the dialogue's last formal offer gives a player. It stands in for the offer under discussion."""
    offers = [log for log in dialogue["chat_logs"] if log["text"] == "Submit-Deal"]
    if not offers:
        return dict.fromkeys(ITEMS, 0)
    units = offers[-1]["task_data"]["issue2youget" if offers[-1]["id"] == player else "issue2theyget"]
    return {item.lower(): int(count) for item, count in units.items()}


def assent(dialogues: Sequence[Dialogue]) -> tuple[list[bool], list[bool]]:
    """Whether agreement was heard in each line that is labelled as agreeing, and in each of the others."""
    agreeing: list[bool] = []
    others: list[bool] = []
    for dialogue in dialogues:
        for place, log in _spoken(dialogue)[-LABELLED:]:
            group = agreeing if f"{dialogue['dialogue_id']}:{place}" in AGREEING.split() else others
            group.append(agrees_to(_share(dialogue, log["id"]), log["text"]))
    return agreeing, others


def main() -> None:
    if not DATA.exists():
        print(f"  Skipped: there is no {DATA}.")
        return
    dialogues = json.loads(DATA.read_text(encoding="utf-8"))
    tuning, held_out = dialogues[0::2], dialogues[1::2]
    for name, half in (("tuning", tuning), ("held-out", held_out)):
        figure(f"Needed most, {name} half", f"{need_accuracy(half, 'High'):.2f}")
        figure(f"Needed least, {name} half", f"{need_accuracy(half, 'Low'):.2f}")
    agreeing, others = assent(held_out)
    figure("Agreement heard in lines that agree", f"{sum(agreeing)} of {len(agreeing)}")
    figure("Agreement heard in lines that do not", f"{sum(others)} of {len(others)}")
    lines = [log["text"] for dialogue in dialogues for _, log in _spoken(dialogue)]
    figure("Lines heard as insults", f"{sum(map(insults, lines))} of {len(lines)}")
