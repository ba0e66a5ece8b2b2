"""How Jaundice looks in the windows."""

import re
from collections.abc import Mapping, Sequence

from refscreen.actions.people import burial, roster
from refscreen.engine.action import BLANK
from refscreen.engine.context import ref
from refscreen.engine.display import Bar, Chip, Control, LivePhrase, Paper
from refscreen.engine.presenter import Presenter
from refscreen.games.jaundice import care_controls, controls, paper
from refscreen.games.jaundice.body import impairments, wounds
from refscreen.games.jaundice.body.nature import CHARACTER, ZOMBIE, is_zombie
from refscreen.games.jaundice.gear import items
from refscreen.games.jaundice.healing import bleeding
from refscreen.games.jaundice.people import characters, followers
from refscreen.games.jaundice.rolls import checks, skills
from refscreen.games.jaundice.rulebook import book
from refscreen.games.jaundice.time import turns
from refscreen.games.jaundice.work import controls as work_controls
from refscreen.model.campaign import Campaign
from refscreen.model.clock import Clock
from refscreen.model.creature import Condition, Creature


def _checking(campaign: Campaign, match: re.Match[str], _place: object) -> Control:
    """Asks who makes a check that a page names."""
    skill = match[1]
    friends = campaign.living_friends()
    menu = [Control(each.name, checks.check.call(ref(each), skill)) for each in friends]
    menu.append(Control("Someone else…", checks.check.call(BLANK, skill), form=True))
    return Control(match[0], menu=menu)


class JaundicePresenter(Presenter):
    """Wounds as a bar, and checks by skill."""

    time_controls = (
        Control(
            "Round",
            turns.wait.call(1, "round"),
            "plus",
            "Ten seconds pass, in which fear wears off",
        ),
    )

    def bars(self, creature: Creature) -> Sequence[Bar]:
        who = ref(creature)
        taken = creature.values["wounds"] / book.QUARTERS
        most = wounds.capacity(self.game.rules, creature)
        harm = wounds.wound.call(who, BLANK)
        mend = wounds.heal.call(who, BLANK)
        return [Bar("wounds", "WOUNDS", taken, most, "str", harm, mend)]

    def subtitle(self, creature: Creature) -> str:
        if is_zombie(creature):
            return creature.background
        if "rating" in creature.values:
            return f"Rating {creature.values['rating']}"
        best = sorted(skills.ranks(creature).items(), key=lambda each: -each[1])[:2]
        named = (f"{name.rpartition(', ')[2]} {rank}" for name, rank in best)
        what = creature.background or ", ".join(named) or "No skills yet"
        return f"{creature.player} · {what}" if creature.player else what

    def about(self, creature: Creature) -> str:
        if creature.kind == ZOMBIE:
            return super().about(creature)
        gear = (items.described(self.game.rules, item) for item in creature.items)
        stats = ", ".join(f"{stat.title()} {creature.values[stat]}" for stat in book.STATS)
        ranks = (f"{name} {rank}" for name, rank in skills.ranks(creature).items())
        food = f"Carries {creature.values['food']} Food" if self.game.counted_supplies else ""
        lines = (creature.description, stats, *ranks, *gear, food)
        return "\n".join(filter(None, lines))

    def paper(self, creature: Creature) -> Paper:
        if creature.kind == ZOMBIE:
            return Paper()
        return paper.filled_in(self.game.rules, creature)

    def chip_text(self, condition: Condition, seconds_left: int | None) -> str:
        if condition.name == "Bleedout" and seconds_left is None:
            return f"Bleedout · needs {bleeding.progress_needed(condition)}"
        if condition.name == wounds.NEEDS_SURGERY and seconds_left is None:
            return f"Surgery · needs {bleeding.progress_needed(condition)}"
        if condition.name == impairments.IMPAIRED and condition.cause:
            return f"{skills.title(condition.cause)} −{condition.count}"
        if condition.name == "Permanent Damage" and condition.cause:
            return condition.cause.capitalize()
        return super().chip_text(condition, seconds_left)

    def marks(self, campaign: Campaign, creature: Creature) -> Sequence[Chip]:
        return list(controls.marks(self.game.rules, campaign, creature))

    def horde_marks(self, campaign: Campaign, living: Sequence[Creature]) -> Sequence[Chip]:
        """Zombies' marks go by their place, so one of them speaks for the horde."""
        asked = living[:1] if living[0].kind == ZOMBIE else living
        return super().horde_marks(campaign, asked)

    def details(self, creature: Creature) -> Mapping[str, object]:
        return {"skills": skills.ranks(creature)}

    def controls(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        first = next((each for each in members if each.alive), members[0])
        return list(controls.for_row(self.game.rules, campaign, first))

    def extras(self, campaign: Campaign, members: Sequence[Creature]) -> Sequence[Control]:
        if members[0].kind == ZOMBIE:
            return ()
        who = ref(members[0])
        entries = [
            Control("Stats and skills", page="Character", subject=who.id),
            care_controls.gear(self.game.rules, campaign, members[0]),
            care_controls.lasting_harm(self.game.rules, members[0]),
        ]
        if members[0].kind == CHARACTER:
            adding = followers.add_follower.call(who, BLANK)
            entries.append(Control("Add a follower…", adding, form=True))
            naming = roster.describe.call(who, player=BLANK)
            initial = {"player": members[0].player}
            entries.append(Control("Their player…", naming, form=True, initial=initial))
        entries.extend(work_controls.extras(campaign, members[0]))
        return [*entries, *burial.controls(members), *characters.successor_controls(members[0])]

    def turn_controls(self, campaign: Campaign) -> Sequence[Control]:
        return [Control("End turn", turns.end_turn.call(), "play", "Eight hours pass")]

    def additions(self, count: int = 1, hidden: bool = False) -> Sequence[Control]:
        return [
            Control("New character…", icon="account", page=characters.CREATION_FORM),
            Control(
                "Someone, by name…", characters.add_character.call(BLANK), "account", form=True
            ),
            Control(
                "Follower…", followers.add_follower.call(BLANK, BLANK), "account-group", form=True
            ),
            *care_controls.additions(self.game.rules, count, hidden),
        ]

    def turn_title(self, campaign: Campaign) -> str:
        return turns.title(self.game.rules, campaign)

    def period(self, clock: Clock) -> str:
        return f"{book.period(self.game.rules, clock).name} turn"

    def local_tables(self, campaign: Campaign) -> str:
        return "Jaundice"

    def live_phrases(self) -> Sequence[LivePhrase]:
        skill_names = self.game.rules[book.Rules].skills
        short = (each.rpartition(", ")[2] for each in skill_names)
        names = "|".join(map(re.escape, (*book.STATS, *skill_names, *short)))
        return [LivePhrase(rf"(?i:({names}) checks?)", "Roll this check", _checking)]

    def new_people(self, name: str | None) -> Sequence[Control]:
        return [Control("Character", characters.new_person.call(name))]
