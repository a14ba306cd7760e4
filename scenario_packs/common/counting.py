"""Whether a number counts the thing after it, as in "2 kids", or stands alone, as in "is 3400 good"."""

from __future__ import annotations

import re

# Words that are never counted, and never describe what is. Several only look like plurals.
_NEVER_COUNTED = re.compile(
    r"and|or|but|if|is|was|as|has|does|would|will|might|could|should|\w+n't|for|with|without|at|to|in|on|per"
    r"|then|so|though|because|unless|which|instead|including|plus|not|no|yes|ok|okay|please|now|today|only"
    r"|(?:i|you|it|that|we|he|she|they|let|there)(?:'\w+)?|its|thats|lets|this|his|us|yours|a|an|the|my|each"
    r"|all|even|ish|k|tops|max|maximum|min|minimum|cash|total|flat|final|firm|last|maybe|perhaps|deal|offer"
    r"|price|take|work|works|sounds|seems|feels|looks|leaves|suits|gets|means|makes|stands|helps|fits|covers"
    r"|thanks|cheers|pls|guys|folks|always|anyways|\w+ed|\w+ous|\w+less"
)
# Things that are counted without a final s: odd plurals, measures and hours of the clock.
_COUNTED = re.compile(
    r"people|children|men|women|staff|sheep|cattle|fish|feet|foot|teeth|dozen|other|percent|pct|am|pm"
    r"|o'clock|second|minute|hour|hr|day|night|week|wk|month|year|yr|mile|km|kg|lb|cm|mm|mph|sq|square"
)
# After a word that ends in s, these show that it is a verb: "3400 buys it".
_OBJECTS = frozenset({"it", "me", "us", "the", "my", "your", "everything"})
_NEXT_WORDS = re.compile(r"(?P<gap>[ -]?)(?P<first>[a-z]+(?:'[a-z]+)?)(?: (?P<second>[a-z]+(?:'[a-z]+)?))?")
_ARTICLE = re.compile(r"\b(?:an?|the) $")
_FEW = 100


def counts_something(before: str, number: float, after: str) -> bool:
    """`before` and `after` are the plain words on either side of the number."""
    following = _NEXT_WORDS.match(after)
    if not following or _NEVER_COUNTED.fullmatch(following["first"]):
        return False
    first, second = following["first"], following["second"] or ""
    if following["gap"] != " " or _COUNTED.fullmatch(first):
        return True  # "3rd", "a 2-group machine", "40 sheep"
    if _is_plural(first):
        return second not in _OBJECTS or number < _FEW
    if number < _FEW and (number == 1 or first == "of" or _ARTICLE.search(before)):
        return True  # "1 child", "2 of them", "a 3 bedroom flat"
    return _is_plural(second) or bool(_COUNTED.fullmatch(second))  # "2 young kids"


def _is_plural(word: str) -> bool:
    return word.endswith("s") and not word.endswith(("ss", "'s")) and not _NEVER_COUNTED.fullmatch(word)
