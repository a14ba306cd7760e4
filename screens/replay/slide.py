"""The presenter layout, as lines of text. The screen, the pictures and the cast all draw these."""

from __future__ import annotations

from collections.abc import Sequence
from functools import lru_cache
from itertools import takewhile

from textual.content import Content, Span

from playground.pack.blocks import Bars, Block, Checklist, Flag, Heading, NumberLine, Paragraph
from playground.text import one_line
from screens.replay.show import Scene, Show
from screens.safe import safe
from screens.widgets.blocks import draw
from screens.widgets.lines import FAINT, MINE, MUTED, THEIRS, TRUTH, fit, widest, wrap
from screens.widgets.transcript import entries
from sessions.play.playback import Beat, caption

_BUTTON = 2
"""The cells to the left of the bar's track."""


def slide(show: Show, beat: Beat, revealed: bool, width: int, height: int, scroll: int = 0) -> list[Content]:
    """Exactly `height` lines. `scroll` moves the conversation from where it would stand."""
    scene = show.scene(beat, revealed)
    heading, blocks = _panel(show, scene)
    rows = _chart_rows(show, width, max(height // 2 - 1, 3))
    whose = f"seen by {scene.session.view(show.seat).name(show.seat)}"
    top = [
        _ends(safe(show.title, "bold"), safe(whose, MINE), width),
        fit(show.billing, width, "italic"),
        _rule(heading.upper(), width, THEIRS),
        *_padded(_chart(blocks, width, rows), rows),
        _rule("", width, FAINT),
    ]
    note = "" if beat.draft else one_line(caption(scene.session, beat.at))
    foot = _truths(show, scene, width) if scene.level == "xray" else []
    foot += _padded(_cut(wrap(note, width, "bold", safe("» ", "bold")), 3) if note else [], 2)
    room = max(height - len(top) - len(foot), 1)
    lines = [*top, *_padded(_talk(show, scene, width, room, scroll), room), *foot]
    return [_bright(line) for line in _padded(lines, height)]


def bar(show: Show, at: int, playing: bool, width: int) -> Content:
    """Where the replay stands. A diamond marks a move that has a note."""
    count, cells = _counter(show, at), _cells(show, width)

    def cell(move: int) -> int:
        return round(min(max(move / max(show.length, 1), 0), 1) * (cells - 1))

    marks = [("━", MINE)] * cell(at) + [("─", MUTED)] * (cells - cell(at))
    for note in show.session.notes:
        if note.text:
            marks[cell(note.turn)] = ("◇", marks[cell(note.turn)][1])
    marks[cell(at)] = ("●", f"bold {MINE}")
    return Content.assemble(("▶ " if playing else "‖ ", "bold"), *marks, (count, "bold")).simplify()


def move_under(show: Show, x: int, width: int) -> int | None:
    """The move at this cell of the bar. None over its play button."""
    share = (x - _BUTTON) / (_cells(show, width) - 1)
    return None if x < _BUTTON else min(round(share * show.length), show.length)


def _counter(show: Show, at: int) -> str:
    return f" move {at:>{len(str(show.length))}}/{show.length}"


def _cells(show: Show, width: int) -> int:
    return max(width - _BUTTON - len(_counter(show, 0)), 2)


def _panel(show: Show, scene: Scene) -> tuple[str, list[Block]]:
    """The first section of the belief panel, which is the same size whether or not truths are revealed."""
    if scene.level == "off":
        return "Panel off", [Paragraph("This game is being played blind.")]
    blocks = show.pack.panel(scene.latest, show.seat, "beliefs")
    if blocks and isinstance(blocks[0], Heading):
        return blocks[0].text, list(takewhile(lambda block: not isinstance(block, Heading), blocks[1:]))
    return "Beliefs", blocks


@lru_cache(maxsize=8)
def _chart_rows(show: Show, width: int, most: int) -> int:
    """The chart keeps its final height from the start, so that nothing below it jumps."""
    return max(len(_chart(_panel(show, show.scene(Beat(show.length)))[1], width, most)), 3)


def _chart(blocks: Sequence[Block], width: int, room: int) -> list[Content]:
    """Bars and number lines come first. Flags, then titled remarks, take a line each of what is left."""
    charts = [block for block in blocks if isinstance(block, Bars | NumberLine)]
    if not charts:
        return draw(blocks, width, spaced=False)[:room]
    lines: list[Content] = []
    for block in charts:
        ways = [_wide_bars(block, width)] if isinstance(block, Bars) else []
        ways += [draw([block], width, most) for most in (None, 6, 5, 4, 3, 2)]
        lines += next((way for way in ways if len(lines) + len(way) <= room), [] if lines else ways[-1])
    flags = [_cut(draw([block], width), 1)[0] for block in blocks if isinstance(block, Flag)]
    remarks = [
        safe(f"{one_line(block.title)}: ", "bold") + safe(one_line(block.text.partition("\n")[0]))
        for block in blocks
        if isinstance(block, Paragraph) and block.title
    ]
    return [line.truncate(width, ellipsis=True) for line in [*lines, *flags[-1:], *remarks[::-1][:1]][:room]]


def _wide_bars(block: Bars, width: int) -> list[Content]:
    labels = [f"▲ {each.label}" if each.truth else each.label for each in block.bars]
    gutter = max(widest(labels), 8) + 1 if widest(labels) <= width // 5 else 0
    cells, lines = max(width - gutter - 11, 4), wrap(block.title, width, "bold") if block.title else []
    for each, label in zip(block.bars, labels, strict=True):
        ink, filled = TRUTH if each.truth else THEIRS, round(min(max(each.value, 0), 1) * cells)
        change = 0 if each.was is None else each.value - each.was
        row = Content.assemble(
            ("█" * filled, ink),
            ("·" * (cells - filled), FAINT),
            (f" {each.value:.2f}", "bold"),
            f" {'↑' if change > 0 else '↓'}{abs(change):.2f}" if abs(change) >= 0.005 else "",
        )
        named = fit(label, gutter or width, f"bold {TRUTH}" if each.truth else "")
        lines += [named + row] if gutter else [named, row]
    return lines


def _talk(show: Show, scene: Scene, width: int, room: int, scroll: int) -> list[Content]:
    unsaid = scene.draft.events[-1].seen_by(show.seat) if scene.draft else None
    said = entries(scene.session.view(show.seat), False, scene.writing, unsaid)
    opening = not any(each.speaker for each in said)
    parts = []
    for each in said if opening or scroll else said[-room:]:
        ink = MINE if each.mine else THEIRS
        name = fit(each.speaker, each.gutter - 2, f"bold {ink}").pad_right(2) if each.speaker else None
        lines = wrap(each.text, width, "" if name else "italic", name) if each.text else []
        if name and each.caption:
            lead = (Content(" " * each.gutter) if lines else name) + safe("▸ ", ink)
            lines += wrap(each.caption, width, f"bold {ink}", lead)
        parts.append(lines)
    while not (opening or scroll) and len(parts) > 1 and sum(map(len, parts)) > room:
        del parts[0]  # an older message goes whole
    lines = [line for part in parts for line in part] or wrap(show.session.header.scenario["setting"], width)
    last = max(len(lines) - room, 0)
    first = min(max((0 if opening else last) + scroll, 0), last)
    return _cut(lines[first:], room)


def _truths(show: Show, scene: Scene, width: int) -> list[Content]:
    """The first checklist of each other seat, and the latest thought of one."""
    session, lines = scene.latest, []
    for seat, name in session.names.items():
        status = show.pack.status(scene.session.view(seat), False) if seat != show.seat else []
        for block in [block for block in status if isinstance(block, Checklist)][:1]:
            items = "; ".join(item.text for item in block.items)
            lines.append(fit(f"▲ {name}'s {block.title.lower()}: {items}", width, f"bold {TRUTH}"))
    thoughts = [
        f"{session.names[move.seat]} thinks: {entry.text}"
        for move in session.moves
        for entry in move.entries
        if entry.role == "thought" and move.seat and move.seat != show.seat
    ]
    return lines[:2] + (_cut(wrap(one_line(thoughts[-1]), width, TRUTH), 2) if thoughts else [])


def _ends(left: Content, right: Content, width: int) -> Content:
    right = right.truncate(width // 2, ellipsis=True)
    return left.truncate(width - right.cell_length - 1, ellipsis=True, pad=True).pad_right(1) + right


def _rule(title: str, width: int, ink: str) -> Content:
    start = safe(f"━━ {one_line(title)} ", f"bold {ink}") if title else Content()
    return (start + safe(("━" if title else "─") * width, ink)).truncate(width)


def _cut(lines: list[Content], most: int) -> list[Content]:
    if len(lines) <= most:
        return lines
    last = lines[most - 1]
    return [*lines[: most - 1], last.truncate(max(last.cell_length - 1, 0)) + "…"]


def _padded(lines: list[Content], least: int) -> list[Content]:
    return lines + [Content()] * (least - len(lines))


def _bright(line: Content) -> Content:
    """A projector washes out greys and tints, so each is drawn a step stronger."""

    def stronger(style: str) -> str:
        return style.replace(MUTED, "$foreground").replace(FAINT, MUTED).removesuffix(" 65%")

    return Content(line.plain, [Span(span.start, span.end, stronger(str(span.style))) for span in line.spans])
