"""Where the data folder is."""

import platformdirs
import pytest

from refscreen.base import folders


@pytest.mark.parametrize("data", [None, "", "relative", "/srv/my data"])
def test_the_usual_home_is_the_one_that_platformdirs_names(monkeypatch, data):
    monkeypatch.delenv("XDG_DATA_HOME", raising=False)
    if data is not None:
        monkeypatch.setenv("XDG_DATA_HOME", data)
    assert folders.usual_home() == platformdirs.user_data_path("refscreen", appauthor=False)
