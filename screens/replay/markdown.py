"""A game as Markdown. Whatever was said stays text: it makes no link, image, heading or HTML."""

import re

from playground.text import one_line
from screens.replay.show import Show
from sessions.play.playback import caption

_SPECIAL = re.compile(r"[\\`*_\[\]<>#|~&$]|(?<=\w):(?=//)|(?<=www)\.|^[-+=]|(?<=^\d)[.)]")


def markdown(show: Show) -> str:
    session, turn = show.session, 0
    names = session.names
    parts = [f"# {_text(show.title)}", f"*{_text(show.billing)}*"]
    for event in session.events:
        if event.kind == "move":
            turn += 1
            name = _text(names.get(event.seat or "", ""))
            action = f"*▸ {_text(event.caption)}*" if event.caption else ""
            parts.append(" ".join(filter(None, [f"**{turn}. {name}**", _text(event.speech), action])))
            asides = [
                f"- {_text(entry.field)} (private): {_text(entry.text)}"
                for entry in event.entries
                if entry.text and not entry.speech and not (entry.audience and entry.role == "move")
            ]
            asides += ["- This belief was edited."] if event.edited else []
            asides += [f"- Note: {_text(note)}"] if (note := caption(session, turn)) else []
            parts.append("\n".join(asides))
        elif event.text:
            told = [names[seat] for seat in event.audience if seat in names]
            only = f"(known only to {', '.join(told)})" if len(told) < len(names) else ""
            title = _text(f"{event.title} {only}")
            lines = [f"**{title}**" if title else "", *map(_text, event.text.splitlines())]
            parts.append("\n>\n".join(f"> {line}" for line in lines if line))
    parts += [f"*{_text(show.unfinished)}*"] if show.unfinished else []
    return "\n\n".join(filter(None, parts)) + "\n"


def _text(text: str) -> str:
    return _SPECIAL.sub(r"\\\g<0>", one_line(text))
