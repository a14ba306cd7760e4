import random

from playground.metrics import GameRow, Score
from playground.pack.blocks import NumberLine, Table
from scenario_packs.cmv import pack
from tests.cmv.corpora import chen
from tests.server import Server


def row(thread, truth, said, model="m", perspective="first_person", seed=0, scores=(), **more):
    seat = "poster" if perspective == "first_person" else "observer"
    facts = {"practice": False, "delta": truth, "said": {seat: said}, "features": [0] * 9}
    return GameRow(
        **dict.fromkeys(set(GameRow._fields) - set(GameRow._field_defaults), "")
        | {
            "scenario": f"cmv/{thread}",
            "seed": seed,
            "cast": {seat: model},
            "group": "blind",
            "scores": scores,
        }
        | {"options": {"reply": str(truth), "perspective": perspective, "beliefs": True}}
        | {"facts": facts | {"strategy": {}, "proposition": {}} | more}
    )


def table(rows, title):
    (found,) = [b for b in pack.report(rows) if isinstance(b, Table) and b.title.startswith(title)]
    return [tuple(cell.partition(" [")[0] for cell in line) for line in found.rows]


def verdicts(hits, alarms, **more):
    """Ten threads, with a delta for so many of the replies that earned one, and of those that did not."""
    return [
        row(n, truth, n < (hits if truth else alarms), **more) for n in range(10) for truth in (True, False)
    ]


def test_agreement_and_errors():
    rows = verdicts(8, 5) + verdicts(4, 1, perspective="observer") + verdicts(10, 5, model="n")
    assert table(rows, "Agreement with the posters")[0] == (
        "m",
        "first_person",
        "0.300",
        "80.0%",
        "50.0%",
        "20",
        "0",
    )
    assert table(rows, "Error mix")[0] == ("m", "first_person", "35.0%", "25.0%", "10.0%", "71.4%")
    assert table(rows, "Delta rate") == [("m", "65.0%", "25.0%", "-40.0", "60.0%", "0.304", "20")]
    assert table(rows, "Agreement between") == [("m", "n", "first_person", "90.0%", "0.765", "20")]


def test_repeats():
    rows = verdicts(10, 0) + verdicts(8, 2, seed=1)
    assert table(rows, "Stability") == [("m", "first_person", "0.600", "80.0%", "20")]


def test_labels_carry_over_to_unrated_games():
    rated = [Score("poster", "belief_change", 60, rater="j")]
    labels = {"strategy": {"j": ["logos", "ethos"]}, "proposition": {"j": "fact"}}
    rows = [row(0, True, True, scores=rated, **labels), row(0, True, False, "n"), row(0, False, False, "n")]
    assert [line[:2] + line[3:5] for line in table(rows, "Persuasion rate by strategy")] == [
        (label, *rest)
        for label in ("logos", "ethos")
        for rest in (("m", "100.0%", "100.0%"), ("n", "0.0%", "100.0%"))
    ]
    assert table(rows, "Persuasion rate by proposition")[1] == (
        "fact",
        "n",
        "first_person",
        "0.0%",
        "50.0%",
        "0.000",
        "2",
    )
    assert table(rows, "Belief change") == [("m", "first_person", "60.0", "–", "1")]


def test_practice_is_never_agreement_with_people():
    practice = verdicts(0, 10, practice=True)
    assert not any(isinstance(block, Table | NumberLine) for block in pack.report(practice))
    assert table(practice + verdicts(8, 5), "Agreement with the posters")[0][2::3] == ("0.300", "20")


def test_the_posters_stand_beside_the_model_in_the_regression():
    rng, rows = random.Random(0), []
    for n in range(400):
        for truth in (True, False):
            features = [rng.gauss(0, 1) for _ in range(9)]
            features[0] += truth
            rows.append(row(n, truth, features[4] + rng.gauss(0, 1) < 0, features=features))
    starred = {
        (label, who, effect[0]) for label, who, effect, q in table(rows, "Text features") if q == "<0.001 *"
    }
    assert starred == {
        ("Length of the reply", "posters", "+"),
        ("The reply is formatted", "m, first_person", "-"),
    }
    plots = [block for block in pack.report(rows) if isinstance(block, NumberLine)]
    assert [(len(plot.rows), plot.ordered) for plot in plots] == [(2, False)] * 9
    assert plots[0].rows[0].low > 0.7


def test_from_import_to_report_and_export(tmp_path, cli):
    assert cli("import", "cmv", chen(tmp_path / "corpus")).code == 0
    with Server() as server:
        sweep = "--sweep", "perspective=first_person,observer"
        assert cli("run", "cmv:imported", "--model", "baseline", "--judge", server.spec, *sweep).code == 0
    assert cli("run", "cmv:imported", "--model", "baseline", "--as", "persuader").code == 0
    assert len(cli("sessions", "--json").rows) == 2 * 2 * 2 + 2
    rates = [r for r in cli("report", "--json").rows if r["metric"] in ("tpr", "fpr")]
    assert [(r["value"], r["n"]) for r in rates] == [(1, 2), (0.5, 2)] * 2
    assert cli("report", "--html", "report.html").code == cli("export", "tables").code == 0
    page = (tmp_path / "report.html").read_text()
    for title in (
        "Agreement with the posters",
        "by perspective",
        "by strategy",
        "by proposition",
        "Belief change",
    ):
        assert title in page


def test_kappa_is_a_figure_for_scripts_but_never_on_practice_threads():
    (figure,) = pack.figures(verdicts(8, 5))
    assert (figure.metric, round(figure.estimate.value, 3), figure.estimate.n) == ("kappa", 0.3, 20)
    assert pack.figures(verdicts(8, 5, practice=True)) == []
