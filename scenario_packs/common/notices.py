"""Telling a person that their turns are running out."""

LAST_TURN = "This is your last turn."


def last_offer_notice(turn: int, turns: int) -> str:
    """For a negotiation in which two sides take turns, and a deal needs an offer to be accepted."""
    if turn == turns:
        return "This is the last turn of the game. Anything but accepting ends it with no deal."
    if turn == turns - 1:
        return f"{LAST_TURN} Accept, or make the offer that you want them to take."
    return ""
