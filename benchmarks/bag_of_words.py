"""Naive Bayes over the words of a text, for showing that a benchmark cannot be won by counting them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable
from math import log


def words(text: str) -> set[str]:
    return set(re.findall(r"[a-z']+", text.casefold()))


class BagOfWords:
    """Fitted on texts of two classes, each in a group. A text is judged without its own group."""

    def __init__(self, examples: Iterable[tuple[str, str, bool]]) -> None:
        """Each example is a group, a text, and its class."""
        self._all: dict[bool, Counter[str]] = {True: Counter(), False: Counter()}
        self._own: dict[tuple[str, bool], Counter[str]] = {}
        for group, text, label in examples:
            self._all[label].update(words(text))
            self._own.setdefault((group, label), Counter()).update(words(text))
        self._sizes = {label: counts.total() for label, counts in self._all.items()}

    def odds(self, group: str, text: str) -> float:
        """The log-odds that the text is of the class True."""
        own = {label: self._own.get((group, label), Counter()) for label in self._all}
        sizes = {label: self._sizes[label] - own[label].total() for label in self._all}
        total = 0.0
        for word in sorted(words(text)):
            yes, no = (self._all[label][word] - own[label][word] for label in (True, False))
            if yes + no:
                total += log((yes + 1) / sizes[True]) - log((no + 1) / sizes[False])
        return total
