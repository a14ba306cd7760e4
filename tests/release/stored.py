"""Games as the release stored them, read without the program."""

from tests.release.support import HOME, losses, read

TABLES = ("events", "calls", "ratings", "notes")


def stored(game_id):
    tables = read(HOME / "games" / f"{game_id}.json")
    found = {table: list(tables.get(table, {}).values()) for table in TABLES}
    texts = {row["key"]: row["text"] for row in tables.get("texts", {}).values()}
    return found | {"header": tables["header"]["1"], "texts": texts}


def lost_from(game):
    """What the game no longer holds of its stored rows and texts. It may have gained rows since."""
    old, new = stored(game.id), game.model_dump(mode="json")
    del old["header"]
    return losses(old, new | {table: new[table][: len(old[table])] for table in TABLES})
