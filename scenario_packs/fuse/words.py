"""The words of a text that the baseline counts."""

import re

_COMMON = frozenset(
    re.findall(
        r"\w+",
        "about after all and any are been but can did does for from had has have her hers him his how its "
        "not only our out she that the their them then there they this was were what when who why will "
        "with would you your",
    )
)


def stems(text: str) -> set[str]:
    return {word[:5] for word in re.findall(r"[^\W\d_]{3,}", text.casefold()) if word not in _COMMON}
