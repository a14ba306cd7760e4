from docs.generate import FOLDER, pages
from playground.game import record


def test_the_reference_pages_are_fresh():
    stale = [page.name for page, text in pages().items() if page.read_text("utf-8") != text]
    assert not stale, "Run `make docs`."


def test_the_format_page_names_every_saved_key():
    page = (FOLDER / "formats.md").read_text("utf-8")
    saved = (record.Header, record.Event, record.Entry, record.Call)
    assert [key for kind in saved for key in kind.model_fields if f"`{key}`" not in page] == []
    for row in (record.Rating, record.Answer):
        assert "{" + ", ".join(row.model_fields) + "}" in page
