"""Many draws of one turn, as display blocks."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from playground.game.record import Event
from playground.models import parse_spec
from playground.pack import AnyPack
from playground.pack.blocks import Bar, Bars, Block, Heading, NumberLine, Span
from sessions.play.probing import Draw


def arm_name(draw: Draw) -> str:
    return " · ".join(filter(None, (parse_spec(draw.model).label, draw.arm and f"{draw.arm} belief")))


def labelled(draws: Sequence[Draw]) -> dict[str, Draw]:
    """By a short label: a letter for the model and arm, and a number for the draw."""
    arms: dict[tuple[str, str], list[Draw]] = defaultdict(list)
    for draw in sorted(draws, key=lambda draw: (draw.model, draw.arm)):
        arms[draw.model, draw.arm].append(draw)
    return {
        f"{chr(65 + a % 26)}{n}": draw for a, own in enumerate(arms.values()) for n, draw in enumerate(own, 1)
    }


def action(move: Event) -> str:
    """What a move did: its public action, or else its private choices, such as a verdict."""
    chosen = [e.text for e in move.entries if e.role == "move" and not e.speech and isinstance(e.value, str)]
    return move.caption or " · ".join(filter(None, chosen)) or "only talks"


def spread(pack: AnyPack, draws: Sequence[Draw], viewer: str) -> list[Block]:
    """The beliefs come from the pack's own panel, so they show no more than `viewer` may see."""
    named = labelled(draws)
    arms: dict[str, list[Draw]] = defaultdict(list)
    for label, draw in named.items():
        arms[f"{label[0]}: {arm_name(draw)}"].append(draw)
    blocks: list[Block] = [Heading("Moves")]
    for title, own in arms.items():
        made = Counter(action(draw.move) for draw in own if draw.move)
        failed = len(own) - made.total()
        bars = tuple(Bar(f"{count}× {text}", count / made.total()) for text, count in made.most_common())
        blocks.append(Bars(bars, f"{title} ({made.total()} drawn{f', {failed} failed' if failed else ''})"))
    beliefs = list(_beliefs(pack, named, viewer))
    return blocks + ([Heading("Beliefs"), *beliefs] if beliefs else [])


def _beliefs(pack: AnyPack, named: dict[str, Draw], viewer: str) -> Iterator[Block]:
    lines: dict[str, NumberLine] = {}

    def add(line: NumberLine, row: Span) -> None:
        known = lines.setdefault(line.title, replace(line, rows=(), ordered=False))
        lines[line.title] = replace(known, rows=(*known.rows, row))

    for label, draw in named.items():
        if not draw.move or not any(entry.role == "belief" for entry in draw.move.entries):
            continue
        # As if still being played: a draw that ends its game must not give the truth away.
        for block in pack.panel(draw.session.as_if_playing(), viewer, "beliefs"):
            if isinstance(block, NumberLine) and block.rows:
                add(block, replace(block.rows[-1], label=label, error=None))
            elif isinstance(block, Bars):
                for bar in block.bars:
                    share = round(bar.value, 2)
                    add(NumberLine(0, 1, (), bar.label), Span(label, share, share))
    yield from sorted(lines.values(), key=lambda line: line.truth is None)
