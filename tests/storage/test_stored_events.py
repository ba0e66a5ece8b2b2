"""Events are kept whole, and those that release 0.1.0 tagged are made from its tags."""

import typing

import msgspec
import pytest

from refscreen.base.errors import Refused
from refscreen.model import events, presence
from refscreen.model.creature import Creature
from refscreen.model.log import Entry
from refscreen.model.state import decode_states
from refscreen.storage.migration import format_1
from refscreen.storage.yaml_export import from_yaml, to_yaml

MAIN = "the-dead-are-coming"


def exported(table, folder):
    path = folder / "export.yaml"
    path.write_text("".join(to_yaml(table.session.file)), "utf-8")
    return path


def test_every_kind_of_event_comes_back_from_an_export(table, tmp_path):
    table.do(f"place {table.campaign.party.hex}", "add Runner", "fight party", "set Ada hp=3 wil=1")
    table.do(
        "attack Runner Ada bite rolled 3", "stress Ada d8 rolled 20 5", "save Ada str rolled 1"
    )
    table.do("range Runner further")
    table.do("condition Ada null", "clear Ada null", "set Runner str=0", "rise Ada", "new evening")
    table.do("announce A siren", "card Dusk", "countdown Flood 2 public", "tick Flood 2")
    table.do("add survivor Bo", "site blank Shed", "room Shed Store", "enter Shed")
    table.do("end fight", "leave", "set party safe=yes")
    table.do("add community Mill food=900 water=900", "week Mill")
    table.do("add survivor Cy", "split Cy as Scouts", "focus Scouts")
    log = table.session.whole_log
    assert {type(each.event) for each in log if each.event} == set(typing.get_args(events.Event))
    assert list(from_yaml(exported(table, tmp_path)).entries) == list(log)


@pytest.mark.parametrize("field", ["target", "by"])
@pytest.mark.parametrize("stranger", [0, 9999])
def test_an_import_refuses_an_event_that_names_a_stranger(table, tmp_path, field, stranger):
    table.do("add Runner", "attack Runner Ada bite rolled 1")
    path = exported(table, tmp_path)
    named = table["Ada" if field == "target" else "Runner"].id
    text = path.read_text("utf-8")
    path.write_text(text.replace(f" {field}: {named}", f" {field}: {stranger}"), "utf-8")
    with pytest.raises(Refused, match="names a stranger"):
        from_yaml(path)


def migrated(parts, public):
    old = {"seconds": 0, "topic": "fight", "parts": parts, "public": public, "about": 7}
    return msgspec.convert(format_1.log(MAIN, [old]), list[Entry])[0]


@pytest.mark.parametrize(
    ("tag", "words", "event"),
    [
        ("scar", "Scar 3, Hobbled", events.Scarred(7, 3, "Hobbled", "Hobbled")),
        ("scar", "Scar 1, A mark", events.Scarred(7, 1, "A mark")),
        ("stress", "Stressful Event 3, Run", events.Stressed(7, 3, "Run", "Fleeing")),
        ("death", "dies", events.Died(7)),
        ("death", "Gory Death", events.Died(7)),
        ("death", "is destroyed", events.Died(7, True, True)),
        ("death", "destroyed", events.Died(7, True, True, "Destroyed")),
        ("death", "turns into a zombie", events.Turned(7)),
        ("death", "rises as an RD", events.Turned(7, "an RD")),
        (None, "dies", None),
    ],
)
def test_an_old_headline_becomes_an_event(tag, words, event):
    parts = [{"who": 7}, {"text": words, "tone": "bad", "moment": tag}]
    assert migrated(parts, public=parts).event == event
    assert migrated(parts, public=[]).event == event
    assert migrated(parts, public=parts[:1]).event is None


def test_an_old_die_that_did_not_count_says_so():
    parts = [{"face": 3, "tone": "quiet"}, {"face": 9}, {"text": "aside", "tone": "quiet"}]
    assert [each.dropped for each in migrated(parts, parts).parts] == [True, False, False]


@pytest.mark.parametrize(("condition", "gone"), [("Routed", True), ("Blind", False)])
def test_those_who_had_fled_are_still_gone(condition, gone):
    old = {"id": 1, "name": "Cy", "kind": "Raider", "side": "enemy", "row": 1}
    new = format_1.record(MAIN, "creatures", old | {"conditions": [{"name": condition}]})
    assert presence.is_gone(msgspec.convert(new, Creature, dec_hook=decode_states)) == gone
