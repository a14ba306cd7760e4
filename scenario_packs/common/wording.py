"""What the packs' neutral prompts have in common."""


def thought_help(about: str) -> str:
    """An explanation, since some providers refuse a field that asks for a model's private reasoning."""
    return f"A short explanation of {about}."


def dialogue_helps(them: str) -> dict[str, str]:
    """For a thought and a speech of any length."""
    return {
        "thought": thought_help(f"what you make of {them} so far, and of your move"),
        "speech": f"What you say aloud to {them}.",
    }
