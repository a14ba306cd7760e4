"""What changes how a job goes, and not what it does. These may differ each time a job is started."""

from __future__ import annotations

from pathlib import Path
from typing import Self

from pydantic import BaseModel, ConfigDict, Field

from playground.errors import InputError
from playground.game.fields import Values
from scenario_packs.loading.documents import Document
from scenario_packs.loading.shapes import Misfit, fit

OUTAGE_MINUTES = 10


class Price(BaseModel):
    """US dollars per million tokens."""

    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    input: float = Field(ge=0)
    output: float = Field(ge=0)


class Limits(BaseModel):
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False)

    concurrency: int = Field(default=8, ge=1, le=1024)
    max_cost: float | None = Field(default=None, ge=0)
    price: Price | None = None
    """For the models whose price is not known."""
    outage_wait: float = Field(default_factory=lambda: OUTAGE_MINUTES, ge=0)
    """How many minutes to wait for a model that has stopped answering."""

    @classmethod
    def of(cls, values: Values) -> Self:
        try:
            return fit(Document(Path(), values, {}), cls)
        except Misfit as error:  # there is no file or line to point to
            raise InputError("\n".join(problem.partition(": ")[2] for problem in error.problems)) from None
