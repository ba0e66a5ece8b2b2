"""How Battleground looks in the windows."""

import re
from collections.abc import Mapping, Sequence
from datetime import date, timedelta

from refscreen.actions.people import overrides
from refscreen.dice.notation import parse
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Bar, Chip, Control, LivePhrase
from refscreen.engine.presenter import Presenter
from refscreen.games.battleground.battle import figures, phase
from refscreen.games.battleground.display import chips, controls
from refscreen.games.battleground.harm import death, wounds
from refscreen.games.battleground.living import squads
from refscreen.games.battleground.rulebook import book, kinds, rolls
from refscreen.games.battleground.rulebook.house_rules import Numbers
from refscreen.games.battleground.rulebook.steps import PhaseStep
from refscreen.games.battleground.zombies import feeding, moves, senses
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Condition, Creature

_OUTBREAK = date(1945, 1, 1)
_SIZE_WORDS = {size: f"{size}-sized" for size in ("human", "boar", "cow", "elephant")}


def _arriving(_: Campaign, match: re.Match[str], _place: object) -> Control:
    """Adds the zombies that a page names."""
    kind = next(each for each in book.ZOMBIES if each == match[2])
    return Control(match[0], figures.add_zombies.call(parse(match[1]), kind))


class BattlegroundPresenter(Presenter):
    """Wounds and Decay for a zombie, and Morale and Gut for a soldier."""

    def bars(self, creature: Creature) -> Sequence[Bar]:
        who = ref(creature)
        values = self.game.values(creature)

        def bar(key: str, colour: str) -> Bar:
            lowered = overrides.lower.call(who, BLANK, key)
            raised = overrides.heal.call(who, BLANK, key)
            return Bar(key, key.upper(), values[key], rolls.D20.sides, colour, lowered, raised)

        if kinds.is_zombie(creature):
            harmed = wounds.wound.call(who, BLANK)
            mended = overrides.lower.call(who, BLANK, "wounds")
            return [
                Bar("wounds", "WOUNDS", values["wounds"], book.MOST_WOUNDS, "str", harmed, mended),
                bar("decay", "hp"),
            ]
        if kinds.is_human(creature) and creature.alive and self.game.rules[Numbers].morale:
            return [bar("morale", "wil"), bar("gut", "dex")]
        return []

    def disguised_bars(self, creature: Creature) -> Sequence[Bar]:
        return () if kinds.is_zombie(creature) else self.bars(creature)

    def subtitle(self, creature: Creature) -> str:
        if kinds.is_zombie(creature):
            return kinds.profile(self.game.rules, creature).title
        about = creature.background
        if not kinds.is_human(creature):
            told = (each for each in creature.traits if each != "ignored")
            about = ", ".join(_SIZE_WORDS.get(each, each) for each in told)
        return " · ".join(filter(None, (squads.squad_of(creature), about)))

    def public_subtitle(self, creature: Creature) -> str:
        return squads.squad_of(creature) or ""

    def chip_text(self, condition: Condition, seconds_left: int | None) -> str:
        text = super().chip_text(condition, seconds_left)
        return f"{text} · may not approach" if condition.name == "Wary" else text

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        return chips.of_one(self.game.rules, campaign, creature)

    def horde_marks(self, campaign: Campaign, living: Sequence[Creature]) -> Sequence[Chip]:
        return chips.of_a_mob(self.game.rules, campaign, living)

    def details(self, creature: Creature) -> Mapping[str, object]:
        details = {
            "flesh": feeding.flesh_left(creature) or None,
            "moves": moves.made(creature),
            "squad": squads.squad_of(creature),
        }
        if not kinds.is_zombie(creature):
            return details
        actions = moves.actions_left(self.game.rules, creature)
        return {**details, "actions": actions, "noticed": senses.drawn_by(creature)}

    def extras(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        return list(controls.extras(campaign, members))

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        if mob := [each for each in members if kinds.is_active_zombie(each)]:
            return list(
                controls.for_zombies(self.game.rules, campaign, mob, self.game.weakest(mob))
            )
        if death.is_corpse(members[0]):
            return [controls.burn(members[0])]
        if kinds.is_fallen(members[0]):
            return []
        return list(controls.for_living(self.game.rules, campaign, members[0]))

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return controls.for_turn(self.game.rules, campaign)

    def additions(self, count: int = 1, hidden: bool = False) -> Sequence[Control]:
        return controls.additions(self.game.rules, count, hidden)

    def heading(self, clock: Clock) -> str:
        today = _OUTBREAK + timedelta(days=clock.day - 1)
        return f"{today.day} {today:%B %Y}"

    def period(self, clock: Clock) -> str:
        return "Night" if senses.is_night(self.game.rules, clock) else "Daylight"

    def public_heading(self, campaign: Campaign, clock: Clock) -> str:
        is_theirs = phase.step(campaign) is PhaseStep.LIVING
        part = "The living" if is_theirs else "Supernatural Phase"
        return f"{self.turn_title(campaign)} · {part}"

    def local_tables(self, campaign: Campaign) -> str:
        return "Battleground"

    def live_phrases(self) -> Sequence[LivePhrase]:
        kinds_of_zombie = "|".join(book.ZOMBIES)
        mob = rf"([1-9]\d?|[1-9]?d[1-9]\d?(?:\+\d\d?)?) ({kinds_of_zombie})s?"
        return [LivePhrase(mob, "Add them to the tracker", _arriving)]

    def new_people(self, name: str | None) -> Sequence[Control]:
        return [Control("Soldier", figures.new_person.call(name))]
