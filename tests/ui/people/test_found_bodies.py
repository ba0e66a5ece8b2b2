"""A body that the party comes back to can be buried from where it is shown."""

import pytest


@pytest.mark.slow
@pytest.mark.parametrize("press", ["link", "click"])
def test_a_body_in_a_room_is_laid_to_rest_from_the_log_or_the_rooms_card(ref, press):
    ref.arrange("set party safe=yes", "site blank Mill", "room Mill Hall", "room Mill Loft")
    ref.arrange("door Mill Hall Loft open", "enter Mill Hall", "condition Ben Dead")
    ref.arrange("go Loft", "go Hall")
    line = next(each for each in ref.session.whole_log if "unburied" in str(each.parts))
    assert [each.label for each in line.offers] == ["Lay to rest"]
    getattr(ref, press)("Lay to rest")
    ref.link("Bury with it all")
    assert [each.name for each in ref.session.campaign.departed.values()] == ["Ben"]
