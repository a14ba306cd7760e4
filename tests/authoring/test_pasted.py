from pathlib import Path

import pytest

from scenario_packs import get_pack
from scenario_packs.loading.documents import parse_yaml

TEXT = get_pack("side").starter.read_text()


@pytest.mark.parametrize(
    "pasted",
    [
        f"```yaml\n{TEXT}```\n",
        TEXT.replace("title: ", "title:\xa0"),
        TEXT.replace("min: ", "min:\xa0"),
        TEXT.replace("  ", "\xa0\xa0"),
        TEXT.replace(" ", "\xa0"),
    ],
    ids=["fence", "after a key", "in braces", "indentation", "everywhere"],
)
def test_a_file_pasted_from_a_page_reads_the_same(pasted):
    assert parse_yaml(pasted, Path()).data == parse_yaml(TEXT, Path()).data


def test_a_no_break_space_in_text_is_kept():
    assert parse_yaml("title: 5\xa0km", Path()).data == {"title": "5\xa0km"}
