"""The tags between which models reason, when their server leaves the reasoning in the reply."""

import re

_TAGS = (
    (r"<(?:\w+:)?think(?:ing)?>", r"</(?:\w+:)?think(?:ing)?>"),
    (r"<thoughts?>", r"</thoughts?>"),
    (r"<reasoning>", r"</reasoning>"),
    (r"<reflection>", r"</reflection>"),
    (r"<scratch_?pad>", r"</scratch_?pad>"),
    (r"\[think(?:ing)?\]", r"\[/think(?:ing)?\]"),
    (r"◁think▷", r"◁/think▷"),
    (r"<\|begin_of_thought\|>", r"<\|end_of_thought\|>"),
    (r"<\|start_thinking\|>", r"<\|end_thinking\|>"),
    (r"<\|channel\|>analysis<\|message\|>", r"(?:<\|end\|><\|start\|>assistant)?<\|channel\|>final"),
    (r"<\|channel>thought", r"<channel\|>"),
)
_PAIRS = [(re.compile(start, re.IGNORECASE), re.compile(end, re.IGNORECASE)) for start, end in _TAGS]

OPENING = "|".join(start for start, _ in _TAGS)
CLOSING = "|".join(end for _, end in _TAGS)


def closing_tag(reply: str, opening: str, start: int) -> re.Match[str] | None:
    """The first tag from `start` on that closes `opening`. Tags of other kinds are part of the reasoning."""
    closing = next(end for begin, end in _PAIRS if begin.fullmatch(opening))
    return closing.search(reply, start)
