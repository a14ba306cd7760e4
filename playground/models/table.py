"""The table of models that ships with LiteLLM, read without importing it."""

from __future__ import annotations

import json
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple


class Listing(NamedTuple):
    name: str
    provider: str
    """The prefix that names the provider in a spec."""
    price: tuple[float, float]
    """US dollars per input token and per output token."""
    playable: bool
    """Whether it is a chat model that takes a schema, and has no date of retirement."""

    @property
    def spec(self) -> str:
        return f"{self.provider}/{self.name.removeprefix(f'{self.provider}/')}"


def prefix_of(provider: str) -> str:
    """The table splits Bedrock and Vertex by the maker of the model, which a spec does not."""
    if provider.startswith("vertex_ai"):
        return "vertex_ai"
    return "bedrock" if provider == "bedrock_converse" else provider


@cache
def listings() -> list[Listing]:
    """Every model that has a price."""
    package = find_spec("litellm")
    if package is None or package.origin is None:
        return []
    try:
        path = Path(package.origin).with_name("model_prices_and_context_window_backup.json")
        rows = json.loads(path.read_bytes())
    except (OSError, ValueError):
        return []
    found = []
    for name, row in rows.items():
        if "input_cost_per_token" in row and "output_cost_per_token" in row:
            price = float(row["input_cost_per_token"]), float(row["output_cost_per_token"])
            current = row.get("mode") == "chat" and not row.get("deprecation_date")
            playable = current and bool(row.get("supports_response_schema"))
            found.append(Listing(name, prefix_of(str(row.get("litellm_provider"))), price, playable))
    return found
