"""A pack with three seats and a multiple-choice item, to show that the core knows no benchmark.

A witness is told who took the cake and tells a friend. The friend passes it on, and a reader must choose.
"""

from playground import Actor, Ask, Game, Move, Options, Pack, Rubric, Scenario, Seat, Tell
from playground.game.fields import Choice, Distribution, Number, Text, options
from playground.game.transcript import dialogue
from playground.metrics import Metric, Score

SEATS = ("witness", "friend", "reader")
NAMES = {"witness": "Wen", "friend": "Fay", "reader": "Rui"}
SUSPECTS = options("cat", "dog", "uncle")
THOUGHT = Text("thought", "Thought", role="thought")
BELIEF = Distribution("belief", "Belief", SUSPECTS, role="belief")


def speech(*audience):
    return Text("speech", "Speech", audience=audience, speech=True)


class Cake(Scenario):
    culprit: str


class TinyPack(Pack):
    name = "tiny"
    title = "Tiny"
    scenario_type = Cake
    options_type = Options
    metrics = (Metric("correct", "Named the culprit", "1 if the answer is the culprit."),)

    def roles(self, scenario):
        return [Seat(seat, NAMES[seat]) for seat in SEATS]

    def evaluated(self, options):
        return "reader"

    def script(self, scenario, options, seed):
        yield Tell(SEATS, scenario.setting, "Setting", "brief", names=NAMES)
        yield Tell(("witness",), f"You saw the {scenario.culprit} do it.", "Secret", "brief")
        for _ in range(2):
            yield Ask("witness", (THOUGHT, speech("friend")))
            yield Ask("friend", (THOUGHT, BELIEF, speech("witness", "reader")))
        yield Tell(("reader",), "Who took it?")
        item = yield Ask("reader", (THOUGHT, BELIEF, Choice("answer", "Answer", SUSPECTS, audience=SEATS)))
        yield Tell(SEATS, f"Rui blames the {item['answer']}.")

    def baseline(self, seed):
        return Plain()

    def disguises(self, scenario, options, seat):
        return [] if seat == "witness" else [(scenario.model_copy(update={"culprit": "uncle"}), options)]

    def scores(self, session):
        right = session.moves[-1].values["answer"] == session.header.scenario["culprit"]
        return [Score("reader", "correct", float(right))]

    def rubrics(self, session):
        fields = (Number("clarity", "Clarity", 0, 10),)
        return [Rubric("clarity", seat, f"Rate {NAMES[seat]}.", dialogue(session), fields) for seat in SEATS]

    def panel(self, session, seat, level):
        return []

    def card(self, session):
        return []


class Plain:
    async def act(self, view, ask):
        return answer(view)


def answer(view):
    """A move that fits any of the pack's asks, and depends on the view alone."""
    mark = f"{view.seat} {len(view.moves)}"
    belief = {"cat": 0.5, "dog": 0.25, "uncle": 0.25}
    return Move({"thought": f"private {mark}", "belief": belief, "speech": f"aloud {mark}", "answer": "cat"})


PACK = TinyPack()


def new_game(culprit="cat", cast=None, header=None, **options):
    scenario = Cake(id="cake", title="The cake", setting="A cake is gone.", culprit=culprit)
    cast = dict.fromkeys(SEATS, Actor.of("baseline")) | (cast or {})
    return Game.new(PACK, scenario, Options(**options), cast, 1, **(header or {}))


def advance(game, moves=5):
    for _ in range(moves):
        game.apply(answer(game.view(game.ask.seat)))
    return game
