"""A game as plain text, for prompts and for raters."""

from playground.game.record import Session
from playground.text import clean


def spoken(name: str, speech: str, caption: str) -> str:
    """One move. Further lines of speech are indented, so they cannot pass for another speaker's."""
    words = clean(speech).replace("\n", "\n    ")
    return " ".join(part for part in (f"{name}:", words and f'"{words}"', caption and f"[{caption}]") if part)


def dialogue(session: Session, until: int | None = None, known_to: str | None = None) -> str:
    """What a dialogue rater may read: setting, briefs, scenes, speech and public actions, to move `until`.

    It holds no thought, belief, signal or player's name; with `known_to`, only what that seat was told.
    """
    names = session.names
    parts, turn = [], 0
    for event in session.events:
        if event.kind == "move":
            turn += 1
            if event.speech or event.caption:
                parts.append(f"{turn}. {spoken(names[event.seat or ''], event.speech, event.caption)}")
            if turn == until:
                break
        elif event.text and (known_to is None or known_to in event.audience):
            private = len(event.audience) < len(names)
            told = ", ".join(names[seat] for seat in event.audience if seat in names)
            title = f"{event.title} (known only to {told})".strip() if private else event.title
            parts.append(f"## {title}\n{event.text}\n" if title else event.text)
    return "\n".join(parts)
