"""Which words of a text are denied."""

from __future__ import annotations

import re

from scenario_packs.common.words import NOT, phrases

_CLAUSE_END = re.compile(r"\b(?:but|because|although|though|so|while|and (?=(?:i|he|she|they|we|it)\b))\b")
_DENIAL = re.compile(
    rf"\b(?:{NOT}|nothing|nobody|neither|nor|hardly|doubt|unlikely|rather than|instead of)\b"
)
# These look like denials and affirm what follows.
_NO_DENIAL = re.compile(rf"\b{NOT} (?:only|just|doubt|wonder|wait|stop|help|be surprised)\b")
# "Moving is not the plan" denies its subject too.
_DENIES_SUBJECT = re.compile(
    r"\b(?:(?:is|was)(?:n'?t| (?:\w+ly )?(?:not|never|unlikely))|out of the question)\b"
)
# "Moving? No way." denies the question that it answers.
_BARE_NO = re.compile(r"(?:no|nope|nah|never|no way|no chance|not at all|hardly|(?:\w+ly|of course) not)")


def affirmed_and_denied(text: str) -> tuple[str, str]:
    """The plain words of `text` in two parts. A denial reaches to the end of its clause."""
    affirmed, denied = [], []
    said = phrases(text)
    for phrase, following in zip(said, [*said[1:], ""], strict=False):
        if phrase.endswith("?") and _BARE_NO.fullmatch(following):
            denied.append(phrase)
            continue
        for clause in _CLAUSE_END.split(_NO_DENIAL.sub("", phrase)):
            if _DENIES_SUBJECT.search(clause):
                denied.append(clause)
            else:
                before, *after = _DENIAL.split(clause)
                affirmed.append(before)
                denied += after
    return " ".join(affirmed), " ".join(denied)
