"""The records in which rules remember things."""

import msgspec
import pytest

from refscreen.model import state
from refscreen.model.hexes import Coord
from refscreen.model.party import Party
from refscreen.model.state import (
    NO_STATES,
    CreatureId,
    Instant,
    State,
    States,
    decode_states,
    encode_states,
)


@pytest.fixture
def siege(monkeypatch):
    """A kind of state that no game has, and that no other test sees."""
    monkeypatch.setattr(state, "KINDS", {})
    monkeypatch.setattr(state, "DECLARERS", [])

    class Siege(State, frozen=True):
        name = "siege"
        ends_with_fight = True

        waves: int = 0
        next_wave: Instant | None = None
        gates: tuple[Coord, ...] = ()
        camp: Coord | None = None
        led_by: tuple[CreatureId, ...] = ()

    return Siege


def test_a_missing_record_is_its_default_and_a_default_is_not_saved(siege):
    assert NO_STATES[siege].waves == 0
    held = NO_STATES.put(siege(waves=2))
    assert held.to_plain() == {"siege": {"waves": 2}}
    for ended in (held.put(siege()), held.without(siege), held.after_fight()):
        assert msgspec.json.encode(Party(states=ended), enc_hook=encode_states) == b"{}"


def test_it_comes_back_from_json_and_from_yamls_text(siege):
    party = Party(states=NO_STATES.put(siege(1, 60, (Coord(1, 2),), Coord(3, 4), (7,))))
    saved = msgspec.json.encode(party, enc_hook=encode_states)
    assert msgspec.json.decode(saved, type=Party, dec_hook=decode_states) == party
    assert States.from_plain({"siege": {"camp": ["3", "4"]}})[siege].camp == Coord(3, 4)


@pytest.mark.parametrize(
    "plain", [{"feast": {}}, {"siege": {"wave": 1}}, {"siege": {"waves": "many"}}, []]
)
def test_an_unknown_kind_field_or_value_is_refused(siege, plain):
    with pytest.raises(msgspec.ValidationError):
        msgspec.convert({"states": plain}, Party, dec_hook=decode_states)


def test_only_instants_move_with_the_clock(siege):
    held = NO_STATES.put(siege(waves=3, next_wave=100, led_by=(7,)))
    assert held.shifted(50)[siege] == siege(waves=3, next_wave=150, led_by=(7,))
    assert (list(held.instants()), list(held.creature_ids())) == ([100], [7])
    assert NO_STATES.put(siege(waves=3)).shifted(50)[siege].next_wave is None


def test_hexes_follow_the_map_or_are_forgotten(siege):
    def west(at):
        return Coord(at.column - 2, at.row) if at.column > 2 else None

    held = NO_STATES.put(siege(gates=(Coord(1, 1), Coord(5, 1)), camp=Coord(2, 2)))
    assert held.renumbered(west)[siege] == siege(gates=(Coord(3, 1),))
