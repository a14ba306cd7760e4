"""What the levels of the belief panel mean, in every pack."""

from __future__ import annotations

from playground.game.record import Session
from playground.pack.blocks import Block, Heading, Paragraph

PANEL_OFF = Paragraph("The panel is off: you are playing blind.", tone="muted")


def no_belief_yet(session: Session, name: str, will_guess: str) -> Paragraph:
    """Why there is nothing to show. `will_guess` says what a belief is about."""
    if session.finished or not session.header.options.get("beliefs", True):
        return Paragraph(f"{name} was asked for no beliefs.", tone="muted")
    return Paragraph(f"Nothing yet. Before each move, {name} will guess {will_guess}.", tone="muted")


def xray(session: Session, seat: str, whose: str = "Its") -> list[Block]:
    """What the level `xray` adds: a seat's latest thought, and its own briefs."""
    blocks: list[Block] = []
    for turn, move in enumerate(session.moves, 1):
        if move.seat == seat and (thought := move.values.get("thought")):
            title = f"t{turn}, feeling {move.values['feeling']}" if "feeling" in move.values else f"t{turn}"
            blocks = [Heading(f"{whose} thought"), Paragraph(thought, title, "quote")]
    briefs = [event.text for event in session.events if event.kind == "brief" and event.audience == [seat]]
    return [*blocks, Heading(f"{whose} brief"), *map(Paragraph, briefs)]
