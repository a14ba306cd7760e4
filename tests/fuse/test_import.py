import csv
import io
import json
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from itertools import product
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.game.record import Header, Session
from playground.pack.tools import Imported, Importer
from scenario_packs import find_scenario, find_scenarios, get_pack
from scenario_packs.loading.documents import parse_yaml
from scenario_packs.loading.writer import to_yaml
from sessions.store import Store
from sessions.store.files import StoreError
from sessions.transfer import importing

MOTIVES = ["She wants the café", "She wants to leave"]
ROWS = [
    {
        "template": template,
        "realisation": "1",
        "category": "desire",
        "bias": bias,
        "detail": "medium",
        "motives": "|".join(MOTIVES),
        "truth": truth,
        "message": f'Zoë said "{template}, {bias}";\n{truth}',
    }
    for template, truth, bias in product(("secret-a", "secret-b"), MOTIVES, ("default", "opposing"))
]


def table(rows=ROWS, **dialect):
    text = io.StringIO()
    writer = csv.DictWriter(text, list(rows[0]), **dialect)
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue()


def changed(key, change):
    return [{**row, key: change(row[key])} for row in ROWS]


@pytest.fixture
def load(cli):
    def run(text, *args, encoding="utf-8"):
        Path("rows.csv").write_bytes(text.encode(encoding))
        return cli("import", "fuse", "rows.csv", "--json", *args)

    return run


def imported():
    return find_scenarios("fuse:imported", Store().home.scenario_folders)


def test_rows_are_paired_and_give_nothing_away(load, cli):
    assert load(table()).rows[0]["scenarios"] == 2
    for each in imported():
        assert "secret" not in each.id + each.scenario.title
        for motive in each.scenario.motives:
            (told,) = motive.realisations
            assert told.retelling["medium"].endswith(motive.text)
            assert told.slanted["medium"] == told.retelling["medium"].replace("default", "opposing")
    args = "run fuse:imported --model baseline --sweep bias=default,opposing --json"
    assert cli(*args.split()).rows[0]["finished"] == 8
    assert "bias gap" in cli("report").out.lower().replace("_", " ")


@pytest.mark.parametrize(
    "text",
    [
        "sep=;\n" + table(delimiter=";"),
        "First messages, 2026\n\n" + table(delimiter="\t") + "\t\t\n",
        table([{f" {key.upper()} ": value for key, value in row.items()} for row in ROWS]),
        table(changed("motives", lambda _: json.dumps(MOTIVES))),
        table(changed("motives", lambda _: str(MOTIVES[::-1]))),
        table(changed("motives", lambda _: f"A) {MOTIVES[0]}; B) {MOTIVES[1]}")),
        table(changed("truth", lambda truth: "aB"[MOTIVES.index(truth)])),
        table(changed("truth", MOTIVES.index)),
        table(changed("truth", lambda truth: MOTIVES.index(truth) + 1.0)),
        "\n\n".join(map(json.dumps, changed("motives", lambda _: MOTIVES))),
        json.dumps(ROWS, indent=1),
        f"```csv\n{table()}```\n",
        "// first messages\n" + "\n".join(map(json.dumps, ROWS)),
        table(
            [{**ROWS[0], "template": "\uff33ecret A.", "realisation": "1.0", "bias": "Default."}, *ROWS[1:]]
        ),
    ],
    ids=range(14),
)
def test_other_spellings_are_the_same_data(load, text):
    load(table())
    row = load(text, encoding="utf-16").rows[0]
    assert (row["scenarios"], row["present"], row["kept"], row["skipped"]) == (0, 2, [], {})


@pytest.mark.parametrize(
    ("text", "said"),
    [
        (table().replace("message", "story", 1), "'motives', 'truth' and 'story'"),
        (table(changed("truth", lambda _: 1)), "--option first=0"),
        (table(changed("truth", lambda truth: 2 * MOTIVES.index(truth))), "--option first=0"),
        (table(changed("category", lambda _: "mood")), "Skipped 8: the category is not"),
        (table()[:-6], "rows.csv:16: a quoted cell"),
        (json.dumps(ROWS[0]) + "\n{oops", "rows.csv:2: this is not valid JSON"),
        ("", "empty"),
    ],
    ids=range(7),
)
def test_a_bad_file_is_refused_and_changes_nothing(load, home, text, said):
    result = load(text)
    assert (result.code, said in result.err, home.exists()) == (2, True, False)


def test_columns_and_the_first_number_can_be_named(load):
    text = table([*changed("truth", lambda _: 1)[:2], {**ROWS[0], "message": ""}]).replace("message", "story")
    result = load(text, "--column", "message=Story", "--option", "first=0")
    assert "Skipped 1: the message is empty, or is not text (first at rows.csv:6)" in result.err
    assert [m.text for m in imported()[0].scenario.motives if m.realisations] == [MOTIVES[1]]


def test_an_edited_or_moved_file_is_kept(load):
    load(table())
    edited, moved = (each.path for each in imported())
    edited.write_text("half an edit: [")
    moved.rename(moved.with_name("mine.yaml"))
    row = load(table()).rows[0]
    assert (row["scenarios"], row["kept"], edited.read_text()) == (0, [str(edited)], "half an edit: [")


def test_a_large_template_is_split_and_loses_nothing(load):
    rows = [
        {**ROWS[n % 4], "realisation": n // 4, "message": f"{n} " + "wörd 🙂\n" * 300} for n in range(400)
    ]
    assert load(table(rows)).rows[0]["scenarios"] > 1
    told = [r for each in imported() for motive in each.scenario.motives for r in motive.realisations]
    assert (len(told), all(r.retelling and r.slanted for r in told)) == (200, True)


def test_games_are_added_once_and_a_failed_write_leaves_none(monkeypatch):
    def read(source):
        head = {"pack": "fuse", "scenario": {"id": "a", "title": "A"}, "options": {}, "seed": 0, "cast": {}}
        return Imported(
            sessions=[Session(header=Header(**head, source_id=n, status="finished")) for n in "12"]
        )

    def add(session):
        if session.header.source_id == "2":
            raise StoreError("The disk is full.")
        return Store().add(session)

    monkeypatch.setitem(importing.GENERAL, "games", Importer(read))
    full = Store()
    full.add = add
    with pytest.raises(StoreError):
        importing.run_import(full, "games", ["."])
    assert Store().games() == []
    assert [len(importing.run_import(Store(), "games", ["."]).games) for _ in range(2)] == [2, 0]


def test_an_address_is_fetched_within_limits(cli, tmp_path, monkeypatch):
    Path("rows.csv").write_bytes(table().encode())
    Path("other.csv").write_text("a,b\n1,2\n")
    handler = partial(SimpleHTTPRequestHandler, directory=tmp_path)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as http:
        url = f"http://127.0.0.1:{http.server_port}"
        with monkeypatch.context() as patch:  # nothing answers yet
            patch.setattr("sessions.transfer.fetching.SILENCE_SECONDS", 0.05)
            assert "timed out" in cli("import", "fuse", f"{url}/rows.csv").err
        threading.Thread(target=http.serve_forever, args=(0.01,), daemon=True).start()
        assert cli("import", "fuse", f"{url}/rows.csv", "--json").rows[0]["scenarios"] == 2
        assert "HTTP 404" in cli("import", "fuse", f"{url}/none.csv").err
        assert "web page" in cli("import", "fuse", f"{url}/").err
        assert f"{url}/other.csv: there is no column" in cli("import", "fuse", f"{url}/other.csv").err
        monkeypatch.setattr("sessions.transfer.fetching.MAX_BYTES", 100)
        assert "larger than 100 bytes" in cli("import", "fuse", f"{url}/rows.csv").err
        http.shutdown()


def test_every_shipped_scenario_can_be_written():
    for each in find_scenarios():
        assert parse_yaml(to_yaml(each.pack, each.scenario), Path()).data["id"] == each.scenario.id


PIECES = [
    "no",
    "null",
    "~",
    "010",
    " ",
    "\n",
    "\t",
    "\r",
    ": ",
    "#",
    "-",
    "'",
    '"',
    "é🙂",
    "\x85",
    "word " * 30,
]


@given(st.lists(st.sampled_from(PIECES), min_size=1).map("".join).filter(str.strip))
def test_any_text_is_written_as_it_reads_back(text):
    scenario = find_scenario("fuse/the-new-chair").scenario.model_copy(update={"setting": text})
    assert parse_yaml(to_yaml(get_pack("fuse"), scenario), Path()).data["setting"] == text.strip()
