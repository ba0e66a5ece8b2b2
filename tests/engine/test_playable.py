"""An export that was edited by hand is refused with its cause, or plays."""

import re
from pathlib import Path

import pytest

from refscreen.base.errors import Refused
from refscreen.session import campaigns

EXPORTS = Path(__file__).parents[1] / "storage" / "released" / "format-1"
HUGE = "1" * 21


@pytest.mark.parametrize(
    ("game", "pattern", "instead", "cause"),
    [
        ("battleground", r"\n  fight:.*?(?=\n  \w)", "", "the fight is missing"),
        ("battleground", r"seconds: \d+", f"seconds: {HUGE}", "clock.seconds is too large"),
        ("jaundice", r"\bmodifier: ", "other: ", "has no modifier"),
        ("jaundice", r"\brating: ", "other: ", "has no rating"),
        ("jaundice", r"\bvalue: \d+", f"value: {HUGE}", "readings.0.value is too large"),
        ("the-dead-are-coming", r"\bdef: ", "other: ", "has no def"),
        ("the-dead-are-coming", r"started: \d+", "started: 999999999", "started later"),
    ],
)
def test_an_export_that_cannot_be_played_is_refused(tmp_path, game, pattern, instead, cause):
    text = (EXPORTS / f"{game}.yaml").read_text("utf-8")
    source = tmp_path / "edited.yaml"
    source.write_text(re.sub(pattern, instead, text, count=1, flags=re.S), "utf-8")
    with pytest.raises(Refused, match=f"edited.yaml does not add up: .*{cause}"):
        campaigns.create_from_export(tmp_path / "new.refscreen", source)
    assert not (tmp_path / "new.refscreen").exists()
