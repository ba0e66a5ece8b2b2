"""The game's words that can be clicked in a page of the journal: saves and creatures."""

import re

from refscreen.content.ruleset import Ruleset
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Control, LivePhrase
from refscreen.games.dead_are_coming.body import saves
from refscreen.games.dead_are_coming.combat import arrivals
from refscreen.games.dead_are_coming.rulebook import bestiary, book
from refscreen.model.campaign import Campaign
from refscreen.model.creature import InRoom
from refscreen.model.hexes import Coord


def _saving(campaign: Campaign, match: re.Match[str], _place: object) -> Control:
    """Asks who makes the save."""
    score = next(each for each in book.SCORES if each == match[1].lower())
    friends = campaign.living_friends()
    menu = [Control(each.name, saves.roll_save.call([ref(each)], score)) for each in friends]
    if len(friends) > 1:
        menu.append(Control("All of them", saves.roll_save.call(list(map(ref, friends)), score)))
    menu.append(Control("Others…", saves.roll_save.call(BLANK, score), form=True))
    return Control(match[0], menu=menu)


def _arriving(_: Campaign, match: re.Match[str], place: Coord | InRoom | None) -> Control:
    return Control(match[0], arrivals.encounter.call("wait", match[0], place=place))


def phrases(rules: Ruleset) -> list[LivePhrase]:
    """`STR save`, and `3 Runners` or `1d4+1 Death Cultists`."""
    scores = "|".join(book.SCORES)
    return [
        LivePhrase(rf"(?i:({scores}) saves?)", "Roll this save", _saving),
        LivePhrase(bestiary.counted_pattern(rules), "Add them to the tracker", _arriving),
    ]
