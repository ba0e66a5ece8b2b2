"""Where each action stands in the menu bar. The menus and the command reference both read this."""

from msgspec import Struct
from msgspec.structs import replace

from refscreen.engine.action import AnyAction, Menu
from refscreen.engine.game import Game


class Section(Struct, frozen=True):
    """A submenu, or a run of entries between two separators."""

    menu: str
    submenu: str | None = None
    names: str = ""
    """Its actions in order, with commas between them. A game need not have them all."""
    takes: Menu | None = None
    """It also has the actions of this subject that no section names."""
    short_title: tuple[str, str] | None = None
    """An action, and the submenu's title in a game that lacks it."""

    @property
    def path(self) -> tuple[str, ...]:
        """The titles that are clicked to reach its entries."""
        return (self.menu, self.submenu) if self.submenu else (self.menu,)

    def as_in(self, game: Game) -> "Section":
        """The section under a title that names only what the game has."""
        if self.short_title is None:
            return self
        needed, title = self.short_title
        return self if needed in game.actions else replace(self, submenu=title)


ADDING = Section(
    "People",
    names="add survivor, add character, add soldier, add squad, add, add animal, add corpse, "
    "add zombie, add stranger",
)
GROUPS = Section("People", "Groups", "split, focus, join, rename group, lend", takes="Groups")
TRAVEL = Section("World", names="travel, forage, explore, place")
MAP = Section("World", "Map", takes="Map")
SITES = Section("World", "Sites", takes="Sites")
TABLES = Section("World", "Tables", takes="Table")
ADVENTURES = Section("Campaign", "Adventures", "adventure import")
SECTIONS = (
    Section("Campaign", names="title, new evening, dice, rules"),
    ADVENTURES,
    ADDING,
    Section(
        "People",
        "Rolls",
        "save, oppose, check, order, work, train, practice",
        takes="Dice",
    ),
    Section(
        "People",
        "Stress and fear",
        "stress, consequence, fear, rouse, corner, morale",
        short_title=("stress", "Nerves"),
    ),
    Section(
        "People",
        "Health",
        "heal, lower, condition, clear, treat, overcome, impair, bleed, bind, tend, operate, "
        "mutate, rise",
    ),
    Section(
        "People", "Details", "set, skill, rename, describe, note, face, portrait", takes="Creatures"
    ),
    Section("People", "Items", takes="Gear"),
    Section("People", "Using items", "use, fetch, spend, light, douse, deploy, mark, repair, bond"),
    Section("People", "Looting", "search, divide, award"),
    Section(
        "People",
        "Supplies and trade",
        "set party, loot, stash, finds, pool, share, price, buy, sell, barter",
        short_title=("barter", "Supplies"),
    ),
    Section("People", "Coming and going", "side, send, bring, bench, unbench, bury, remove"),
    Section(
        "People",
        "Followers and bands",
        "add follower, follow, outfit, instruct, loyalty, recruit, treated, betray, add band, "
        "form band, merge, lead, demote, rally",
        short_title=("add band", "Followers"),
    ),
    Section("People", "Squads", "squad, leave squad, steady"),
    GROUPS,
    Section("Fight", takes="Fight"),
    Section("Fight", names="attack, hit, swarm, special, melee, damage, wound, bite, range"),
    Section(
        "Fight",
        "Zombies",
        "notice, sense, advance, shamble, stand, feed, gnaw, smash, destroy, burn, gut, recognise",
    ),
    Section(
        "Fight",
        "Encounters",
        "encounter, meet, prepare, detail, cast, spring, discard, creature import",
    ),
    Section("Fight", names="forecast"),
    Section("Time", takes="Time"),
    Section("Time", names="clock, weather, season"),
    Section("Time", names="event, countdown, tick"),
    Section(
        "Time",
        "Change an event or a countdown",
        "reschedule, repeat, segments, publicity, cue handout, cue encounter, cancel",
    ),
    Section("Time", "Projects", "project, job, progress, change project, drop project"),
    TRAVEL,
    Section("World", names="roll, odds"),
    Section("World", "Journal", "new page, page, jot, ruling, forget, erase", takes="World"),
    Section("World", "Factions", "faction, enlist, expel"),
    Section("World", "Communities", "add community, plan, week, locate, muster, store"),
    Section(
        "World", "Draw on the map", "paint, fill, road, river, label, marker, pin, assign, situate"
    ),
    MAP,
    SITES,
    Section("World", "In a site", "enter, go, leave, ransack, take, noise, read, mark room"),
    Section("World", "Doors", "open, shut, lock, barricade, try, force, uncover"),
    TABLES,
    Section("Players", "Show them", "scene, card, picture, scenery, announce", takes="Players"),
    Section(
        "Players",
        "Scenes",
        "scene title, scene break, scene previously, scene dead, scene community, scene more, "
        "scene resume",
    ),
    Section("Players", "Secrets", "hide, reveal, alias, make, screen"),
)
"""In the order of the menu bar."""

IN_AN_EDITOR = {"own", "disown"}
"""These serve the editors of tables, creatures and gear."""
_ON_A_PAGE = {"write", "retitle", "goal", "standing"}
"""These only serve the boxes of a page in the journal, and have no entry."""
ON_THE_PAGE_OF_RULES = {"rule", "use rules", "adopt rules", "reset rule", "reset rules"}
"""Likewise for the page of house rules."""
IN_THE_LOOK_DIALOG = {"look", "logo"}
_ON_A_PLAN = ("draw ", "floor ", "furniture ")
"""Those that start so serve the tools of a site's plan, and have none either."""
_BY_NAME = {name: each for each in SECTIONS for name in each.names.split(", ")}
_BY_SUBJECT = {each.takes: each for each in SECTIONS}


def section_of(action: AnyAction) -> Section | None:
    """The section that has the action's entry, if it has one."""
    elsewhere = _ON_A_PAGE | IN_AN_EDITOR | ON_THE_PAGE_OF_RULES | IN_THE_LOOK_DIALOG
    if action.name in elsewhere or action.name.startswith(_ON_A_PLAN):
        return None
    return _BY_NAME.get(action.name) or _BY_SUBJECT[action.menu]


def arranged(game: Game) -> dict[Section, list[AnyAction]]:
    """The game's actions, in the order of the menu bar. Empty sections are left out."""
    named = [game.actions[name] for name in _BY_NAME if name in game.actions]
    others = [each for each in game.actions.values() if each.name not in _BY_NAME]
    sections: dict[Section, list[AnyAction]] = {each: [] for each in SECTIONS}
    for action in (*named, *others):
        if section := section_of(action):
            sections[section].append(action)
    return {section.as_in(game): actions for section, actions in sections.items() if actions}
