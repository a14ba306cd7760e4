"""Markdown and LaTeX. All text is escaped, so a name can never become markup or a command."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator

from playground.pack.blocks import Heading, Paragraph, Table
from playground.text import one_line
from sessions.reports.blocks import Document
from sessions.reports.plain import PlainBlock, plain

_MARKDOWN = re.compile(r"[\\`*_\[\]<>|&~$#]|^[-+=](?=[-+= ]|$)")
_NUMBERED = re.compile(r"^(\d+)([.)] )")
_INTERVAL = re.compile(r"\[[-+\d.]+, [-+\d.]+\]")
_MINUS = re.compile(r"(?<![^\s\[(])-(?=\d)")
_LATEX = str.maketrans(
    {char: f"\\{char}" for char in "&%$#_{}"}
    | {"\\": r"\textbackslash{}", "~": r"\textasciitilde{}", "^": r"\textasciicircum{}"}
    | {"<": r"\textless{}", ">": r"\textgreater{}", "|": r"\textbar{}", "[": "{[}", "]": "{]}", "*": "{*}"}
    | {"–": "--", "−": "$-$", "·": r"$\cdot$", "↑": r"$\uparrow$", "↓": r"$\downarrow$", "×": r"$\times$"}
    | {"κ": r"$\kappa$", "α": r"$\alpha$", "Δ": r"$\Delta$", "≤": r"$\leq$", "≥": r"$\geq$"}
)


def for_paper(document: Document) -> Iterator[PlainBlock]:
    """The results and the methods, for `markdown` or `latex` to draw."""
    for section in document.about("pack", "agreement", "methods"):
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
            head, *body = ([_markdown(cell) for cell in row] for row in _padded(block))
            parts.append("\n".join(f"| {' | '.join(row)} |" for row in (head, ["---"] * len(head), *body)))
    return "\n\n".join(parts)


def latex(blocks: Iterable[PlainBlock]) -> str:
    parts = [r"% These tables need \usepackage{booktabs}."]
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(rf"\subsection*{{{_latex(block.text)}}}")
        elif isinstance(block, Paragraph):
            lead = rf"\textbf{{{_latex(block.title)}}} " if block.title else ""
            parts.append(lead + _latex(block.text))
        else:
            head, *body = (" & ".join(map(_stacked, row)) + r" \\" for row in _padded(block))
            caption = [rf"\caption{{{_latex(block.title)}}}"] if block.title else []
            lines = [
                r"\begin{table}[htbp]",
                r"\centering\footnotesize",
                *caption,
                rf"\begin{{tabular}}{{{'l' * len(_padded(block)[0])}}}",
                *(r"\toprule", head, r"\midrule", *body, r"\bottomrule"),
                r"\end{tabular}",
                r"\end{table}",
            ]
            parts.append("\n".join(lines))
    return "\n\n".join(parts)


def _padded(table: Table) -> list[tuple[str, ...]]:
    rows = [table.columns, *table.rows]
    width = max(1, *map(len, rows))
    return [(*row, *[""] * (width - len(row))) for row in rows]


def _markdown(text: str) -> str:
    """The brackets of an interval are left as they are: with a space or nothing after, they make no link."""
    words = re.split(rf"({_INTERVAL.pattern})(?= |$)", one_line(text))
    escaped = "".join(w if i % 2 else _MARKDOWN.sub(r"\\\g<0>", w) for i, w in enumerate(words))
    return _NUMBERED.sub(r"\1\\\2", escaped)


def _latex(text: str) -> str:
    return _MINUS.sub("−", one_line(text)).translate(_LATEX)


def _stacked(cell: str) -> str:
    """A cell of several lines keeps them, so that a table with intervals fits a page."""
    lines = [_latex(line) for line in cell.split("\n")]
    if len(lines) == 1:
        return lines[0]
    return r"\begin{tabular}[t]{@{}l@{}}" + r"\\".join(lines) + r"\end{tabular}"
