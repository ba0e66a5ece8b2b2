"""Campaigns with something of every sort to export, and their way into a file."""

import table_top
from msgspec.structs import replace

from refscreen.adventures import files
from refscreen.content import owning
from refscreen.model.creature import Attack
from refscreen.model.own_things import GearBlock, OwnCreature, OwnGear, StatBlock
from refscreen.model.table import Row, Table
from refscreen.session.adventure_export import Preparation
from refscreen.session.session import Session
from refscreen.storage.campaign_file import CampaignFile

GAME = "the-dead-are-coming"
OWN_THINGS = (
    Table("Mill Sounds", "Mine", "d2", (Row(1, 1, ("2 Millers",)), Row(2, 2, ("{Sacks}",)))),
    Table("Sacks", "Mine", "d2", (Row(1, 2, ("a Flour Bomb",)),)),
    OwnCreature("Miller", StatBlock(3, (9, 9, 9), (Attack("Hook", 6),))),
    OwnGear("Flour Bomb", GearBlock(die=6, uses=2, secret="It is damp.")),
)
IN_ANY_GAME = (
    "site blank Mill",
    'room Mill Yard text="Weeds, and [[Mara]]." secret="Roll Mill Sounds." loot="Flour Bomb"',
    "room Mill Loft",
    "door Mill Yard Loft locked",
    "door Mill Yard outside open",
    'site set Mill encounters="Mill Sounds"',
    'page Rumours "See [[Mill]], [[2 Loft (Mill)]] and [[Mara|her]]."',
    "faction Grinders",
    "enlist Mara in Grinders",
    'handout Letter "Come to the mill."',
    "event Raid in 5 hours",
    "cue handout Raid Letter",
    "countdown Flood 4 every 2 hours",
)
OF_THE_GAME = {
    GAME: (
        "add survivor Ada hp=4 str=10 dex=10 wil=10",
        "add 1 Miller as Mara neutral",
        *IN_ANY_GAME,
        'add 2 Miller room="2 Loft (Mill)"',
        "prepare Ambush 3 Miller",
        "cue encounter Raid Ambush",
    ),
    "jaundice": (
        "add character Ada",
        "add character Mara neutral",
        "skill Mara Edged 2",
        *IN_ANY_GAME,
    ),
}


def furnished(game=GAME):
    """The beginning of a campaign with tables of its own, and if it can a creature and gear."""
    start = table_top.beginning(game, 1)
    campaign = start.campaign
    for thing in OWN_THINGS:
        if game == GAME or isinstance(thing, Table):
            campaign = owning.with_own(campaign, thing)
    return replace(start, campaign=campaign)


def mill(game=GAME):
    """A table at which the adventure of the mill has been prepared."""
    table = table_top.Table(game)
    table.session.close()
    table.session = Session(CampaignFile.in_memory(furnished(game)), False)
    table.do(*OF_THE_GAME[game])
    return table


def parcel_of(table, survivors=False, **changes):
    preparation = Preparation(table.session.game, table.campaign)
    choice = preparation.everything("The Mill", survivors)._replace(**changes)
    return preparation.parcel(choice, table.session.file.picture)


def saved(parcel, folder):
    path = folder / "mill.refscreen-adventure"
    path.write_bytes(files.packed(parcel))
    return path


def import_line(path, rest=""):
    return f'adventure import "{path.as_posix()}" {rest}'.strip()


def page(table, title):
    return next(each for each in table.campaign.pages.values() if each.title == title)
