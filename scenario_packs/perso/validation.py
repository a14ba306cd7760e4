"""What a person sees and may change when they validate a question."""

from __future__ import annotations

from collections.abc import Sequence

from playground.game.fields import Text, Values
from playground.pack.tools import DraftReview
from scenario_packs.perso import checks
from scenario_packs.perso.display import provenance
from scenario_packs.perso.schema import LETTERS, Question

_WRONG = [f"wrong{number}" for number in range(1, len(LETTERS))]
EDITABLE = (
    Text("question", "Question"),
    Text("answer", "Answer"),
    *(Text(name, f"Wrong {name[-1]}", help="Empty it to remove it.", optional=True) for name in _WRONG),
    Text("why", "Why", optional=True),
)


def proof(asked: Question) -> DraftReview | None:
    if asked.validated_by:
        return None
    options = "\n".join([f"✓ {asked.answer}", *(f"✗ {option}" for option in asked.wrong)])
    notes = [asked.why, *(problem.message for problem in checks.problems(asked)), provenance(asked)]
    parts = [f"## {asked.dimension.capitalize()} question\n{asked.question}", options, *filter(None, notes)]
    parts.append(f"## Post\n{asked.post}")
    if asked.evidence:
        parts.append(f"## The reply that earned the delta\n{asked.evidence}")
    start = {"question": asked.question, "answer": asked.answer, "why": asked.why}
    return DraftReview(
        "Accept it if the text supports the answer and no other option, and the wording gives nothing away.",
        "\n\n".join(parts),
        start | dict(zip(_WRONG, asked.wrong, strict=False)),
    )


def validated(asked: Question, edits: Values, raters: Sequence[str]) -> Values:
    data = asked.model_dump() | {"validated_by": list(raters)}
    if edits:
        data |= {name: edits.get(name, "") for name in ("question", "answer", "why")}
        data["wrong"] = [edits[name] for name in _WRONG if name in edits]
    return data
