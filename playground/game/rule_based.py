"""The names of the players that are not language models."""

BASELINE = "baseline"
REFERENCE = "reference:"
"""What the name of a pack's reference starts with."""


def is_rule_based(spec: str) -> bool:
    return spec == BASELINE or spec.startswith(REFERENCE)
