"""Prices from the table that ships with LiteLLM, read without importing it."""

from __future__ import annotations

from functools import cache

from playground.models.spec import parse_spec
from playground.models.table import listings


def price(spec: str) -> tuple[float, float] | None:
    """US dollars per input token and per output token, or None when they are unknown."""
    parsed = parse_spec(spec)
    if parsed.kind in ("baseline", "local"):
        return 0.0, 0.0
    # Somebody's own server does not charge the list price of a model with the same name.
    return _table().get(parsed.name) if parsed.kind == "litellm" else None


@cache
def _table() -> dict[str, tuple[float, float]]:
    by_spec = {model.spec: model.price for model in listings()}
    return by_spec | {model.name: model.price for model in listings()}
