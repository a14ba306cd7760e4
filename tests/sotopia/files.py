"""Small files in SOTOPIA's formats, with invented contents."""

import csv
import json

NAMES = ["Ada Moss", "Bo Lund"]
SETTING = 'Two people share a lift. <p viewer="environment">The lift is about to stop.</p>'
GOALS = ["Borrow a pen (<extra_info>Extra information: yours leaked.</extra_info>)", "Keep your pen"]
SCORES = {
    "believability": 9,
    "relationship": 2,
    "knowledge": 3,
    "secret": -1,
    "social_rules": 0,
    "financial_and_material_benefits": 1,
    "goal": 7,
}


def jsonl(path, rows):
    path.write_text("".join(json.dumps(row) + "\n" for row in rows))
    return path


def profiles(folder):
    folder.mkdir()
    people = [
        ("a", "Ada", "Moss", "She cannot swim."),
        ("b", "Bo", "Lund", "nan"),
        ("c", "Ada", "Kerr", "A twin."),
    ]
    common = {"age": "30", "gender": "Woman", "occupation": "Baker", "personality_and_values": "Brisk."}
    keys = ("agent_id", "first_name", "last_name", "secret")
    jsonl(folder / "agent_profiles.jsonl", [dict(zip(keys, p, strict=True)) | common for p in people])
    situation = {"codename": "pen_thief", "source": "hand_craft", "agent_goals": GOALS}
    situations = [
        {"env_id": "E1", "scenario": SETTING, "relationship": "0", **situation},
        {"env_id": "E2", "scenario": "Two sisters at a bus stop.", "relationship": "5", **situation},
    ]
    jsonl(folder / "environment_profiles.jsonl", situations)
    pairs = [("E1", "ab"), ("E2", "ac"), ("E2", "az")]
    jsonl(folder / "env_agent_combo_storages.jsonl", [{"env_id": e, "agent_ids": list(a)} for e, a in pairs])
    (folder / "env_ids.json").write_text(json.dumps({"sotopia_hard_env_id": ["E2"]}, indent=2))
    return folder


def episode(name="ep1", said=None, rewards=None):
    """In the layout of an EpisodeLog, which has the briefs only in its first messages."""
    said = said or [
        'said: "Have you a "pen"?"',
        "[non-verbal communication] shrugs",
        "did nothing",
        "[action] points",
        "left the conversation",
    ]
    own = [
        "Ada Moss is a 30-year-old female baker. She/her pronouns. Ada's secrets: She cannot swim.",
        "Bo Lund is a 41-year-old male clerk. He/him pronouns. ",
    ]
    told = []
    for n, reader in enumerate(NAMES):
        lines = ["Scenario: Two people share a lift.", "Participants: Ada Moss and Bo Lund"]
        lines += [f"{who}'s background: {own[n] if who == reader else ''}" for who in NAMES]
        lines += [f"{who}'s goal: {GOALS[n] if who == reader else 'Unknown'}" for who in NAMES]
        told.append(["Environment", reader, "\n".join([*lines, "Conversation Starts:\n"])])
    turns = [
        [[who, "Environment", words if who == NAMES[n % 2] else "did nothing"] for who in NAMES]
        for n, words in enumerate(said)
    ]
    return {
        "pk": name,
        "models": ["judge", "one", "two"],
        "messages": [told + turns[0], *turns[1:]],
        "reasoning": "Agent 1 comments:\nPolite.\nAgent 2 comments:\nCurt.",
        "rewards": rewards or [[3.0, SCORES], [2.0, SCORES | {"goal": 0}]],
    }


def short_episode(name, conversation, rewards=(SCORES, SCORES)):
    """In the short layout, which has the conversation as one text and no log."""
    return {
        "episode_id": name,
        "scenario": SETTING,
        "agents_background": {
            who: f"{who} is a 30-year-old female baker. She/her pronouns." for who in NAMES
        },
        "social_goals": dict(zip(NAMES, GOALS, strict=True)),
        "social_interactions": conversation,
        "rewards": rewards,
    }


def ratings(path, goals=(7, 4), models=("m", "m"), opening='"A pen, please?"', age="30", separator=","):
    data = {
        "scenario": "Two sisters at a bus stop.",
        "names": NAMES,
        "personal_info": {
            name: {"age": age, "profession": "Woman Baker", "secrets": "A twin"} for name in NAMES
        },
        "social_goal": dict(zip(NAMES, ["Borrow a pen", "Keep your pen"], strict=True)),
        "parsed_conversation": [
            {"speaker": NAMES[0], "dialogue": f"{opening}\nTurn #2,"},
            {"speaker": NAMES[0], "dialogue": " Ada Moss [action] holds out a hand\n"},
            {"speaker": NAMES[1], "dialogue": " Bo Lund left the conversation."},
        ],
    }
    rows = [
        {"model": model, "pk": "r1", "data": json.dumps(data), "goal_reasoning_1": f"Worth {goal}"}
        | {f"{key}_{n}": value for n in (1, 2) for key, value in (SCORES | {"goal": goal}).items()}
        for goal, model in zip(goals, models, strict=True)
    ]
    with path.open("w", newline="") as file:
        writer = csv.DictWriter(file, rows[0], delimiter=separator)
        writer.writeheader()
        writer.writerows(rows)
    return path
