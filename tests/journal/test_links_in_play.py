"""A link in the referee's own words is never shown with its brackets, and betrays nothing."""

import pytest
from msgspec.structs import replace
from player_outputs import outputs
from table_top import Table

from refscreen.actions.tables import log_draw
from refscreen.engine.context import scratch
from refscreen.model.log import spelled

TEXT = "[[Voss]] hid [[Serum|a vial]] at [[mill#Loft]]"
FOR_THE_REFEREE = "Voss hid a vial (Serum) at Mill#Loft"
FOR_THE_PLAYERS = "Stranger hid a vial at mill"


@pytest.fixture
def table():
    with Table() as made:
        made.do("add survivor Ada", "add Raider as Voss", "alias Voss Stranger")
        made.do("page Mill Old", "page Serum Secret")
        yield made


def public(table):
    log = table.session.log
    return str(outputs(table.session.game, table.campaign, log, log[-1:]))


@pytest.mark.parametrize("command", ["announce", "card Note"])
def test_the_players_read_plain_words(table, command):
    table.do(f'{command} "{TEXT}"')
    assert FOR_THE_PLAYERS in public(table)
    assert not any(word in public(table) for word in ("[[V", "Voss", "Serum", "Loft"))


def test_a_reminder_names_its_pages(table):
    table.do(f'describe Ada reminder="{TEXT}"', "fight rolled 1")
    named = [part.text for entry in table.session.log[-6:] for part in entry.parts if part.page]
    assert named[-2:] == ["Serum", "Mill"]
    assert FOR_THE_REFEREE in table.said


def test_a_tables_row_names_its_pages(table):
    ctx = scratch(table.session.game, table.campaign)
    ctx.keeps_a_log = True
    log_draw(ctx, replace(ctx.draw(ctx.tables.find("Luck")), cells=(TEXT,)))
    entry = ctx.entries[-1]
    assert spelled(entry.parts, table.campaign.name_of).endswith(FOR_THE_REFEREE)
    assert entry.result.text == "Voss hid a vial at mill#Loft"
    table.perform(entry.offers[-1].call)
    assert table.said == FOR_THE_PLAYERS
