"""What goes into a paper, and its Markdown. All text is escaped, so a name can never become markup."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from playground.pack.blocks import Heading, Paragraph
from playground.text import one_line
from sessions.reports.blocks import Document, Subject
from sessions.reports.plain import PlainBlock, padded, plain

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#]|^[-+=](?=[-+= ]|$)")
_NUMBERED = re.compile(r"^(\d+)([.)] )")
_INTERVAL = re.compile(r"\[[-+\d.]+, [-+\d.]+\]")


def for_paper(document: Document, compact: bool = False) -> Iterator[PlainBlock]:
    """The results and the methods, for `markdown` or `latex` to draw."""
    subjects: tuple[Subject, ...] = ("compact",) if compact else ("pack", "agreement")
    for section in document.about(*subjects, "methods"):
        yield Heading(section.title)
        if section.caveat:
            yield Paragraph(section.caveat)
        yield from plain(section.blocks)


def markdown(blocks: Iterable[PlainBlock]) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(f"## {_markdown(block.text)}")
            continue
        if block.title:
            parts.append(f"**{_markdown(block.title)}**")
        if isinstance(block, Paragraph):
            parts.append(_markdown(block.text))
        else:
            head, *body = ([_markdown(cell) for cell in row] for row in padded(block))
            parts.append("\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body)))
    return "\n\n".join(parts)


def _markdown(text: str) -> str:
    """The brackets of an interval are left as they are: with a space or nothing after, they make no link."""
    words = re.split(rf"({_INTERVAL.pattern})(?= |$)", one_line(text))
    escaped = "".join(w if i % 2 else _MARKDOWN.sub(r"\\\g<0>", w) for i, w in enumerate(words))
    return _NUMBERED.sub(r"\1\\\2", escaped)
