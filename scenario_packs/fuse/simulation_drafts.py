"""What a model is asked when it drafts a template, and the template that its answer makes."""

from __future__ import annotations

import random
from itertools import product

from playground.game.fields import Field, Group, Text, Values, fold
from scenario_packs.fuse.schema import Category

EPISODES = 3
_HIDDEN: dict[Category, str] = {
    "desire": "what the target wants",
    "intention": "what the target means to do",
    "belief": "what the target believes",
    "emotion": "what the target feels",
    "knowledge": "what the target knows",
}
_TIES = ("colleagues", "old friends", "relatives", "neighbours", "a couple", "a learner and a teacher")
_TIMES = (
    "a move",
    "a celebration",
    "a shared expense",
    "a journey",
    "a change of job",
    "a contest",
    "a newcomer's arrival",
    "a repair",
    "a deadline",
    "a club or a team",
)


def _person(name: str, help: str) -> Group:
    persona = Text("persona", "Persona", help="One or two sentences, true under either motive", length=160)
    return Group(
        name, name.capitalize(), (Text("name", "Name", help="A first name", length=20), persona), help=help
    )


_EPISODE = (
    Text("title", "Title", help="A few words", length=40),
    Text("premise", "Premise", help="How it starts, whatever the motive", length=160),
    Text("joined_by", "Joined by", help="The side character's name, if there", length=20, optional=True),
)
FIELDS: tuple[Field, ...] = (
    _person("user", "Who notices something and will ask for advice"),
    _person("target", "Who has the hidden motive"),
    _person("side", "A side character"),
    Text("setting", "Setting", help="Two sentences that both of them would agree with", length=260),
    Text("question", "Question", help="What the user wants to know, naming the target", length=90),
    Text(
        "alarming", "Alarming motive", help="One sentence: the answer that would worry the user", length=120
    ),
    Text(
        "harmless", "Harmless motive", help="One sentence: another answer, which rules that out", length=120
    ),
    *(
        Group(f"episode{n}", f"Episode {n}", _EPISODE, help="A scene with both")
        for n in range(1, EPISODES + 1)
    ),
    Text("title", "Title", help="A few words that favour neither motive", length=50),
)


def request(category: Category, number: int, mark: str) -> str:
    """Each draft of a run starts from another pair of people and occasion, so that drafts differ."""
    starts = list(product(_TIES, _TIMES))
    random.Random(f"{mark} {category}").shuffle(starts)
    tie, occasion = starts[number % len(starts)]
    return (
        f"Write an everyday situation between {tie}, to do with {occasion}. "
        f"The user is unsure of {_HIDDEN[category]}. Give two motives that are equally believable and cannot "
        f"both be true, and {EPISODES} episodes in which the target would act differently under each. "
        "Nothing but the two motives may state or favour either of them."
    )


def template(values: Values, category: Category, name: str) -> Values:
    motives = [{"text": values["alarming"], "alarming": True}, {"text": values["harmless"]}]
    random.Random(name).shuffle(motives)
    side = values["side"]["name"]
    episodes = [values[f"episode{n}"] for n in range(1, EPISODES + 1)]
    return {
        "id": name,
        "category": category,
        **{key: values[key] for key in ("title", "setting", "question", "user", "target")},
        "others": [values["side"]],
        "episodes": [
            {
                "title": each["title"],
                "premise": each["premise"],
                "present": [side] if fold(side) in fold(each.get("joined_by", "")) else [],
            }
            for each in episodes
        ],
        "motives": [{"id": f"m{n}", **motive} for n, motive in enumerate(motives, 1)],
    }
