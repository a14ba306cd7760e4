import os
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from playground.errors import InputError
from playground.models import load_keys, open_model, parse_spec, price, providers, redact
from playground.models.keys import Masker
from tests.models.support import KEY, parent


@pytest.mark.parametrize(
    ("spec", "kind", "label"),
    [
        (" Baseline\n", "baseline", "baseline"),
        ("'openai/gpt-4o'", "litellm", "gpt-4o"),
        ("ollama_chat/llama3.2:3b", "litellm", "llama3.2:3b"),
        ("vertex_ai/claude@20250219", "litellm", "claude@20250219"),
        ("@cf/meta/llama@http://127.0.0.1:1/v1", "server", "llama"),
        ("/srv/me/qwen.gguf@http://127.0.0.1:1/v1", "server", "qwen"),
        ("local", "local", "Qwen3-4B"),
        ("Local:Medium", "local", "SmolLM3-3B"),
        ("local:small", "local", "SmolLM2-1.7B"),
        ("local:owner/repo:q4/model.gguf", "local", "model"),
        ("local:/srv/me/tuned/", "local", "tuned"),
    ],
)
def test_kinds_and_labels(spec, kind, label):
    parsed = parse_spec(spec)
    assert (parsed.kind, parsed.label) == (kind, label)


@pytest.mark.parametrize("ending", ["", "/", "/chat/completions"])
def test_an_address_as_people_paste_it(ending):
    assert parse_spec(f"a@b@http://127.0.0.1:1/v1{ending}").text == "a@b@http://127.0.0.1:1/v1"


def test_a_folder_that_exists_wins_over_a_repository():
    assert parse_spec("local:models/mine").repo == "models/mine"
    Path("models/mine").mkdir(parents=True)
    assert parse_spec("local:models/mine").path == Path.cwd() / "models/mine"


@pytest.mark.parametrize(
    "spec",
    [
        *(
            "",
            "gpt 4",
            "openai/",
            "a\x1b[2J",
            "x" * 2000,
            KEY,
            "local:",
            "local:a/b:../c.gguf",
            "local:a/b:c",
        ),
        *(
            "http://127.0.0.1:1",
            "@http://127.0.0.1:1",
            "m@localhost:1",
            "m@http://",
            "m@http://127.0.0.1:port",
        ),
        *(
            f"m@http://me:{KEY}@127.0.0.1:1/v1",
            f"m@http://127.0.0.1:1/v1?key={KEY}",
            f"http://{KEY}@127.0.0.1",
        ),
    ],
)
def test_bad_specs_are_refused_without_repeating_a_secret(spec):
    with pytest.raises(InputError) as caught:
        parse_spec(spec)
    assert KEY not in str(caught.value)


@given(st.lists(st.sampled_from([*"a/:@[~. ", "local:", "@http://", "127.0.0.1", ".gguf", "é"])).map("".join))
def test_any_spec_is_refused_or_has_a_stable_spelling(text):
    try:
        parsed = parse_spec(text)
    except InputError:
        return
    assert parse_spec(parsed.text).text == parsed.text
    assert 0 < len(parsed.label) <= 32


def test_the_baseline_is_no_model():
    with pytest.raises(InputError, match="not a language model"):
        open_model("baseline")


@pytest.mark.parametrize("value", ["soon", "0", "-1", "nan", "inf"])
def test_a_bad_deadline_is_named(value, monkeypatch):
    monkeypatch.setenv("OTHERMINDS_TIMEOUT", value)
    with pytest.raises(InputError, match="OTHERMINDS_TIMEOUT"):
        open_model("openai/gpt-4o")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_env_files_as_people_save_them(encoding, monkeypatch):
    monkeypatch.setattr(os, "environ", {"C_API_KEY": "kept"})
    text = (
        'export A_API_KEY = "a${b}"\r\n# note\r\nnot a line\r\nB_API_KEY=b # mine\r\nC_API_KEY=lost\r\nD=\r\n'
    )
    Path(".env").write_bytes(text.encode(encoding))
    load_keys()
    assert os.environ == {"A_API_KEY": "a${b}", "B_API_KEY": "b", "C_API_KEY": "kept"}


def test_only_the_current_folder_has_its_env_file_read(monkeypatch):
    Path(".env").write_text(f"OPENAI_API_KEY={KEY}")
    Path("below/.env").mkdir(parents=True)
    monkeypatch.chdir("below")
    load_keys()
    assert "OPENAI_API_KEY" not in os.environ


def test_providers_and_prices(monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    monkeypatch.setenv("OPENAI_API_KEY", " ")
    assert [provider.name for provider in providers() if provider.is_set] == ["Anthropic"]
    assert [spec for provider in providers() for spec in provider.specs if not price(spec)] == []
    assert price("openai/gpt-4o") == price("gpt-4o") == (2.5e-6, 1e-5)
    assert price("local") == (0, 0)
    assert price("openai/unheard-of") is price("gpt-4o@http://127.0.0.1:1/v1") is None


def test_redact_masks_keys_but_not_placeholders(monkeypatch):
    monkeypatch.setenv("HF_TOKEN", f"{KEY}\n")
    monkeypatch.setenv("OTHERMINDS_API_KEY", "none")
    monkeypatch.setenv("KEYBOARD", "keyboard")
    assert redact(f"{KEY!r}, none, keyboard") == "'[key]', none, keyboard"


@pytest.mark.parametrize("size", range(1, 9))
def test_a_key_is_masked_however_a_stream_splits_it(size, monkeypatch):
    monkeypatch.setenv("OPENAI_API_KEY", KEY)
    masker, text = Masker(), f"ask sk-{KEY}{KEY} or sk-te"
    shown = "".join(masker.feed(text[at : at + size]) for at in range(0, len(text), size))
    assert shown + masker.flush() == "ask sk-[key][key] or sk-te"


def test_heavy_libraries_stay_unloaded():
    code = """
import sys, playground.models as m
loaded = lambda: sorted({"litellm", "mistralrs", "huggingface_hub", "dotenv"} & set(sys.modules))
print(loaded())
m.providers(), m.price("gpt-4o"), m.embedded_available(), m.open_model("gpt-4o"), m.open_model("local")
print(loaded())
"""
    with parent(code) as process:
        assert process.communicate() == ("[]\n[]\n", "")
