"""The cache of the YAML files that come with the program."""

import pytest

from refscreen.base import folders
from refscreen.content import shipped_files
from refscreen.content.shipped_files import read_shipped


@pytest.fixture
def path(tmp_path):
    made = tmp_path / "numbers.yaml"
    made.write_text("days: 3")
    assert read_shipped(made, dict[str, int]) == {"days": 3}
    shipped_files._kept_in.cache_clear()
    return made


def test_a_file_is_not_parsed_again(path, monkeypatch):
    monkeypatch.delattr(shipped_files, "parse_yaml")
    assert read_shipped(path, dict[str, int]) == {"days": 3}


def test_a_changed_file_is_parsed_anew(path):
    path.write_text("days: 4")
    assert read_shipped(path, dict[str, int]) == {"days": 4}


@pytest.mark.parametrize(
    "damage", [lambda whole: whole[:-3], lambda whole: whole[:-1] + b"9", lambda whole: b""]
)
def test_a_damaged_cache_is_passed_over(path, damage):
    store = folders.home() / shipped_files._CACHE
    store.write_bytes(damage(store.read_bytes()))
    assert read_shipped(path, dict[str, int]) == {"days": 3}
