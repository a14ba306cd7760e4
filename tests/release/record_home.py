"""The part of `record.py` that uses a home as a researcher would. It too runs against a88cb57 alone."""

import asyncio
import json
import shutil
from pathlib import Path

from playground.engine import step
from playground.prompts import Prompts
from playground.schema import json_schema
from sessions.casting import Models, seat_players
from sessions.live import Choices, LiveGame
from sessions.settings import Settings

from playground.record import Note
from scenario_packs import find_scenario
from screens.study.serve.entry import Door
from sessions.review import files
from sessions.store import Store
from sessions.study import Study
from tests.release import surveys
from tests.release.internals import Participant
from tests.release.playing import play_out
from tests.release.support import MODEL, attempt, cli, rows
from tests.server import FAULTS, Answer, example, fitting

# A scenario, then the options of the finished game and of the unfinished one, and the moves made in that.
GAMES = {
    "casino": ("casino/my-campsite", {"turns": 6}, {}, 2),
    "cmv": ("cmv/gift-cards-are-lazy", {}, {"mode": "persuade", "turns": 3}, 2),
    "fuse": ("fuse/the-saturday-stall", {}, {"turns": 2}, 2),
    "perso": ("perso/free-city-buses-2", {}, {}, 1),
    "side": (surveys.ESPRESSO, {}, {}, 2),
    "sotopia": ("sotopia/first-author", {"turns": 4}, {"turns": 6}, 3),
}
QUESTION = {
    "question": "What moves the poster?",
    "answer": "Concern for those with least",
    "wrong1": "Dislike of slow journeys",
    "wrong2": "Worry about dirty air",
    "wrong3": "Distrust of the council",
    "why": "The food bank.",
}


def write(server):
    """Fill the home, and give the ids that the tests need."""
    store = Store()
    shutil.copytree("my-scenarios", store.home.scenarios)
    store.home.prompts.mkdir()
    shutil.copy("prompts/system.txt", store.home.prompts)
    Settings().remember(
        store.home, player="Ada", model=MODEL, judge=MODEL, seat="agent", panel="xray", theme="light"
    )
    finished = {pack: person_plays(store, ref, options) for pack, (ref, options, _, _) in GAMES.items()}
    unfinished = {
        pack: person_plays(store, ref, options, moves) for pack, (ref, _, options, moves) in GAMES.items()
    }
    file = store.open(finished["side"])
    file.session.notes.append(Note(author="Ada", turn=1, text="A soft opening.", tags=["anchor"]))
    file.save()
    cli(f"score {finished['side']} {finished['sotopia']} --judge {MODEL}")
    rate(finished["side"], finished["sotopia"])
    cli(f"probe {finished['cmv']} --turn 1 --samples 1 --model baseline")
    cli(f"share {finished['sotopia']} shared-game.json")
    cli(surveys.IMPORTS["casino"])
    start_jobs(server)
    return {"finished": finished, "unfinished": unfinished, "study game": start_study(), **recruiting(store)}


def person_plays(store, ref, options, moves=None):
    """The baseline chooses Ada's moves. She plays the model, but finishes negotiations with the baseline."""
    listed = find_scenario(ref, store.home.scenario_folders)
    opponent = "baseline" if listed.pack.name in ("casino", "side") and moves is None else MODEL
    seat = "persuader" if options.get("mode") == "persuade" else None
    live = LiveGame.start(store, listed, Choices("Ada", opponent, seat, options=options, seed=1, panel="off"))

    async def play():
        models = Models(Prompts(store.home.prompts))
        players = seat_players(live.game, models, listed.pack.baseline(1))
        while live.game.ask and len(live.session.moves) != moves:
            await step(live.game, players[live.game.ask.seat])
            live.file.save()
        await models.release()

    asyncio.run(play())
    assert live.session.finished == (moves is None), ref
    return live.session.id


def rate(*games):
    """Two raters answer the items on these games, and on one scenario."""
    cli("review pack dialogues.json dialogues")
    cli(f"review pack scenarios.json scenarios {surveys.ESPRESSO}")
    items = [
        item
        for name in ("dialogues.json", "scenarios.json")
        for item in files.read(Path(name), files.Handout).items
    ]
    answers = [
        {
            "key": item.key.model_dump(),
            "values": example(json_schema(item.fields)),
            "at": "2026-01-01T00:00:00Z",
        }
        for item in items
        if item.key.subject in (*games, surveys.ESPRESSO)
    ]
    for rater in ("Bob", "Cy"):
        Path("answers.json").write_text(
            json.dumps({"kind": "answers", "format": 1, "rater": rater, "answers": answers})
        )
        cli("review merge answers.json")


def start_jobs(server):
    """The named run meets its budget in its second game. The others run out of credit."""
    jobs, spent = surveys.UNFINISHED_JOBS, 0
    for _ in range(9):  # each start can pay for one call
        spent = rows(f"{jobs['named run']} --concurrency 1 --price 1000000,0 --max-cost {spent + 1}")[0][
            "cost"
        ]
    usual = server.responder
    # The simulation plays the motive "leave" first, and keeps the game only if the observer names it.
    server.responder = lambda body: fitting(body).replace('"verdict": "expand"', '"verdict": "leave"')
    for name, replies in (
        ("unnamed run", [Answer(), FAULTS["context"], Answer()]),
        ("simulate", [Answer()] * 12),
        ("draft", [QUESTION]),
    ):
        server.queue(*replies, FAULTS["quota"])
        assert attempt(f"{jobs[name]} --concurrency 1").code == 1
        assert not server.script
    server.responder = usual


def start_study():
    """The holder of the first link finishes the practice game, and stops two moves into the next."""
    participant = Participant("study.yaml", 1)
    participant.enrol({"q1": "Nothing"})
    games = participant.games()
    play_out(*next(games))
    game, save = next(games)
    for _ in range(2):
        asyncio.run(step(game, game.pack.baseline(1)))
        save()
    return game.session.id


def recruiting(store):
    """The path of the link for Prolific, and the pseudonym that one id gets through it."""
    door = Door(Study.saved(store, "trial"), "")
    path = door.study_link.partition("?")[0]
    entrant = door.by_study_link(path.rpartition("/")[2], {"PROLIFIC_PID": "abc123"})
    return {"study link": path, "recruited": entrant.pseudonym}
