"""The questions that are asked about every scenario."""

from playground.game.fields import Choice, Text, options

SCENARIOS = "scenarios"
CHOICES = (
    Choice(
        "realism",
        "Realism",
        options("natural", "contrived"),
        help="Natural: these people could be in this situation. Contrived: it exists only to be a test.",
    ),
    Choice(
        "validity",
        "Validity",
        options("valid", "narrow", "impossible"),
        help="Valid: good play can succeed in several ways. Narrow: in hardly more than one. "
        "Impossible: in none.",
    ),
    Choice(
        "verdict",
        "Verdict",
        options("keep", "tweak", "discard"),
        help="Keep it as it is, tweak it, or discard it.",
    ),
)
FIELDS = (*CHOICES, Text("reason", "Reason", help="A sentence on why, or on what to change."))
