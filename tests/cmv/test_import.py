import bz2
import re
import shlex
import threading
import zipfile
from collections import Counter
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest

from playground.pack.tools import Source
from scenario_packs.cmv.importer import IMPORTER
from scenario_packs.cmv.scrub import scrub, title_of
from tests.cmv.corpora import THREADS, chen, convokit, tan

EXPECTED = {
    "post-aa1": (
        "Tea & toast is the best breakfast.",
        {
            "> best breakfast\n\nAs /u/someone says, a café can't live on it.": True,
            "You are simply wrong.": False,
        },
    ),
    "post-bb2": ("Stairs are quicker.", {"Not with a pram.": True, "Lifts are fun.": False}),
}


def read(*paths):
    return IMPORTER.read(Source(paths))


def content(found):
    return {s.id: (s.post, {r.text: r.delta for r in s.replies}) for s in found.scenarios}


@pytest.mark.parametrize("shape", [chen, convokit, tan])
def test_each_shape_gives_the_same_threads_once(shape, tmp_path, home, cli):
    folder = shape(tmp_path / "corpus")
    found = read(folder)
    assert content(found) == EXPECTED
    assert found.scenarios[1].title == ("Stairs are quicker." if shape is chen else "CMV: Stairs beat lifts")
    assert cli("import", "cmv", folder).code == 0
    saved = {path: path.read_text() for path in home.rglob("*.yaml")}
    assert len(saved) == 2
    assert not re.search("carol|dave|ann|bob|Hello|EDIT", "".join(saved.values()))
    assert cli("import", "cmv", folder).code == 0
    assert {path: path.read_text() for path in home.rglob("*.yaml")} == saved
    assert all(row["ok"] for row in cli("check", "cmv:imported", "--json").rows)


def test_compressed_and_windows_files(tmp_path):
    text = next(tan(tmp_path / "tan").iterdir()).read_text()
    (packed := tmp_path / "pairs.jsonlist.bz2").write_bytes(bz2.compress(text.encode()))
    (windows := tmp_path / "pairs.txt").write_bytes(text.replace("\n", "\r\n").encode("utf-16"))
    assert content(read(packed)) == content(read(windows)) == EXPECTED


def test_what_is_skipped_is_counted(tmp_path):
    threads = [
        *THREADS,
        ("t3_bb2", "", "Stairs are quicker.", "Not with a pram.", "Who cares?"),
        ("t3_bb2", "", "Stairs are quicker.", "Lifts are fun.", "Meh."),
        ("t3_c", "", "[deleted]", "Yes.", "No."),
        ("t3_d", "", "A view.", "[removed]", "No."),
        ("t3_e", "", "EDIT: I was wrong.\n\nA view.", "Yes.", "No."),
    ]
    orphans = chen(tmp_path / "more", [("t3_z", "", "", "Yes.", "No.")]) / "single_turn_pairs.json"
    found = read(chen(tmp_path / "corpus", threads), orphans)
    assert [len(scenario.replies) for scenario in found.scenarios] == [2, 3]
    assert found.skipped == {
        "a pair's post is missing": 1,
        "one reply is listed with both outcomes": 1,
        "a post is deleted or empty": 1,
        "a reply of a pair is deleted or empty": 1,
        "a post has no usable pair of replies": 1,
        "a post opens with an edit or with the outcome": 1,
    }


def test_ids_and_order_do_not_follow_the_outcome(tmp_path):
    swapped = [(*thread[:3], thread[4], thread[3]) for thread in THREADS]
    one, other = (read(chen(tmp_path / n, threads)) for n, threads in (("a", THREADS), ("b", swapped)))
    for a, b in zip(one.scenarios, other.scenarios, strict=True):
        assert [(r.id, r.text, not r.delta) for r in a.replies] == [
            (r.id, r.text, r.delta) for r in b.replies
        ]


@pytest.mark.parametrize(
    "tail",
    [
        "\n\nEDIT: awarded a delta\n\nMore thoughts.",
        "\n\n---\n\n**Edit 2** - you were right",
        "\n\n[edit] so it goes",
        "\n\n#Update\nI concede.",
        "\n\n_Edit:_ fine",
        "\n\nFinal edit: fine",
        " Edit: I concede.",
        " (EDIT I concede)",
        "\n\nDeltas awarded to two of you.",
        "\n\nI gave a delta below.",
        "\n\nI\xa0gave&nbsp;a\xa0delta below.",
        "\n\nWell argued, &amp;#8710;",
        "\n\nMy view has been partly changed.",
        "\r\n\r\n_____\r\n\r\n&gt; *Hello, users of CMV!*",
    ],
)
def test_tails_are_cut(tail):
    assert scrub(f"A view.{tail}", Counter()) == "A view."


@pytest.mark.parametrize(
    "text",
    [
        "Editors matter.\nEdit wars do not.",
        "Update your phone.\n\n_____\n\nIt is the Nile delta, and ΔV.",
        "I will award a delta for a good study. See http://a.example/?x=1&copy=2",
        "On the menu/u/turn of CREDIT cards.",
    ],
)
def test_ordinary_text_stays(text):
    assert scrub(text, Counter()) == text


def test_a_title_loses_its_flair():
    assert title_of("CMV: Tea wins [View Changed]", "Post.") == "CMV: Tea wins"


def test_bad_sources_are_named_and_change_nothing(tmp_path, home, cli):
    folder = chen(tmp_path / "corpus")
    with zipfile.ZipFile(tmp_path / "corpus.zip", "w") as archive:
        archive.writestr("a.json", "{}")
    (tmp_path / "cut.json").write_text('{"p_1": {"succ')
    (tmp_path / "cut.bz2").write_bytes(bz2.compress(b"{}")[:-5])
    (tmp_path / "other.json").write_text('[{"colour": "red"}]')
    for paths, told in [
        ([folder / "single_turn_pairs.json"], "without their posts"),
        ([folder / "2262_unique_ops.json"], "without matched replies"),
        ([tmp_path / "corpus.zip"], "Unpack it"),
        ([folder, tmp_path / "cut.json"], "not valid JSON"),
        ([tmp_path / "cut.bz2"], "download it again"),
        ([tmp_path / "other.json"], "known shape"),
    ]:
        result = cli("import", "cmv", *paths)
        assert (result.code, told in " ".join(result.err.split())) == (2, True), result.err
    assert not list(home.rglob("*.yaml"))


def test_the_documented_command_against_a_local_server(tmp_path, cli):
    page = (Path(__file__).parents[2] / "docs" / "cmv.md").read_text().replace("\\\n", "")
    command = re.search(r"^otherminds (import cmv +https.*)", page, re.MULTILINE)[1]
    pinned = re.search(r"https://raw\.githubusercontent\.com/[^/]+/[^/]+/[0-9a-f]{40}/data", command)[0]
    chen(tmp_path / "dataset")
    with ThreadingHTTPServer(
        ("127.0.0.1", 0), partial(SimpleHTTPRequestHandler, directory=tmp_path)
    ) as server:
        local = command.replace(pinned, f"http://127.0.0.1:{server.server_port}")
        assert "https" not in local
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        result = cli(*shlex.split(local))
        server.shutdown()
    assert result.code == 0
    assert [row["id"] for row in cli("scenarios", "cmv:imported", "--json").rows] == [
        f"cmv/{n}" for n in EXPECTED
    ]
