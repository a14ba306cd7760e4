"""A question, and the settings of a game of it."""

from __future__ import annotations

from typing import Annotated, Literal, get_args

from pydantic import Field

from playground.pack import Options, Scenario

READER, CHALLENGER = "reader", "challenger"
LETTERS = "ABCDEFGH"
Dimension = Literal["cognitive", "behavioural"]
DIMENSIONS: tuple[Dimension, ...] = get_args(Dimension)
SETTINGS: dict[Dimension, str] = {
    "cognitive": "Read a post, and say what its author thinks or feels, or why.",
    "behavioural": "Read a post, and say which approach changed its author's view.",
}

Answer = Annotated[str, Field(min_length=1, max_length=600)]


class Question(Scenario):
    """The answer is kept apart from the wrong options, so a file has no order that could give it away."""

    dimension: Dimension
    thread: str = ""
    """The id of the thread that it was drawn from."""
    post: str = Field(min_length=1, max_length=50_000)
    question: str = Field(min_length=1, max_length=2_000)
    answer: Answer
    wrong: list[Answer] = Field(min_length=1, max_length=len(LETTERS) - 1)
    why: str = ""
    evidence: str = ""
    """The reply that earned the delta, for whoever validates a behavioural question. No player sees it."""
    written_by: str = ""
    validated_by: list[Annotated[str, Field(min_length=1)]] = Field(default_factory=list)
    """The people who accepted it."""
    practice: bool = False
    """Its thread is invented, and with it what persuaded the poster."""

    @property
    def category(self) -> str:
        return self.dimension

    @property
    def all_tags(self) -> list[str]:
        return list(dict.fromkeys([*super().all_tags, "validated" if self.validated_by else "unvalidated"]))

    @property
    def standing(self) -> str:
        """The kind of question that it is. Reports pool only those of one kind."""
        return ("validated" if self.validated_by else "unvalidated") + (" practice" if self.practice else "")


class QuizOptions(Options):
    challenger: bool = Field(False, description="A second seat answers first. On when a person plays.")
    questions: str = Field("", description="Whether the question is validated, and practice. Not to be set.")
