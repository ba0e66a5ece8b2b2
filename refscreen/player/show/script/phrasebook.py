"""Plain words for the games' terms. A phrase starts with a plural verb: see `Cast.does`."""

from msgspec import Struct

from refscreen.model.events import Deed, Occasion, Saved
from refscreen.model.goal import Stake
from refscreen.player.show.cue import Tone


class Trial(Struct, frozen=True):
    """The words for a roll: what it is for, and both ways that it can go."""

    attempt: str
    passed: str
    failed: str
    needs_its_attempt: bool = False
    """Whether an outcome means nothing without it, as "fails" does not."""


_NERVE = Trial("try to keep their nerve", "keep their nerve", "lose their nerve")
_BY_STAKE: dict[Stake, Trial] = {
    "care": Trial(
        "try to stop the bleeding", "make headway", "make no headway", needs_its_attempt=True
    ),
    "danger": Trial("are in danger", "escape the worst", "are caught"),
    "door": Trial("try to force the door", "force the door", "fail to force the door"),
    "escape": Trial("try to break free", "break free", "are held fast"),
    "fight": Trial("close with the enemy", "strike home", "are driven back"),
    "heart": Trial("fight for their life", "pull through", "lose the fight"),
    "infection": Trial("fight the infection", "hold it off", "grow sicker", needs_its_attempt=True),
    "initiative": Trial("try to act first", "beat the enemy to it", "are too slow"),
    "labour": Trial("set to work", "make headway", "get nowhere", needs_its_attempt=True),
    "lead": Trial("try to rally the others", "rally them", "go unheeded", needs_its_attempt=True),
    "morale": Trial("waver", "stand firm", "lose heart"),
    "nursing": Trial("tend the wounded", "do some good", "do no good", needs_its_attempt=True),
    "recruit": Trial(
        "look for a recruit", "win someone over", "are turned down", needs_its_attempt=True
    ),
    "smash": Trial("try to break through", "break through", "fail to break through"),
    "surgery": Trial("operate", "make headway", "make no headway", needs_its_attempt=True),
    "talk": Trial("try to talk them round", "talk them round", "fail to convince them"),
    "training": Trial("train", "make progress", "make no progress", needs_its_attempt=True),
    "weather": Trial("brave the weather", "push on", "are worn down", needs_its_attempt=True),
    "work": Trial("set to work", "get it done", "have no luck", needs_its_attempt=True),
    "wound": Trial("try to stay standing", "stay standing", "are badly hurt"),
}
_BY_TEST = {
    "str": Trial("test their strength", "are strong enough", "are not strong enough"),
    "dex": Trial("have to be quick", "are quick enough", "are too slow"),
    "wil": _NERVE,
    "morale": _NERVE,
    "gut": Trial("try to stomach it", "stomach it", "shrink back", needs_its_attempt=True),
    "fear": Trial("face their fear", "keep their nerve", "take fright"),
    "constitution": Trial("try to wake", "come round", "are still out cold"),
}


def trial_of(saved: Saved) -> Trial:
    """The words for a save, by what is at stake, or else by what it tests."""
    if saved.goal and saved.goal.stake:
        return _BY_STAKE[saved.goal.stake]
    if saved.test in _BY_TEST:
        return _BY_TEST[saved.test]
    passed = "succeed brilliantly" if saved.progress > 2 else "succeed"
    skill, _, speciality = saved.test.partition(", ")
    tested = f"{skill} ({speciality})" if speciality else skill
    return Trial(f"test their {tested}", passed, "fail", needs_its_attempt=True)


def purpose_of(stake: Stake | None) -> str:
    """What someone is about to roll for, if the rule says."""
    return _BY_STAKE[stake].attempt if stake else ""


_AILMENTS = {
    "Berserk": "go berserk",
    "Bleedout": "are bleeding badly",
    "Broken": "run for it",
    "Burning": "are burning with acid",
    "Deprived": "are growing weak",
    "Devoured": "are eaten up",
    "Dispersed": "scatter",
    "Distrustful": "trust nobody now",
    "Down": "go down",
    "Encumbered": "are weighed down",
    "Engulfed": "are swallowed up",
    "Faint": "faint",
    "Fleeing": "run in terror",
    "Flight": "run in terror",
    "Hallucinating": "start seeing things",
    "Heavy Wound": "are badly wounded",
    "Held": "are held fast",
    "Hobbled": "are left limping",
    "Hungry": "go hungry",
    "Immobile": "stop moving",
    "Injured": "go down",
    "Light Wound": "are lightly wounded",
    "Mortal Wound": "are mortally wounded",
    "Nauseated": "feel sick",
    "Needs Surgery": "need surgery",
    "Organ Wound": "are hurt deep inside",
    "Phobia": "are left with a lasting fear",
    "Physical Reaction": "are sick with fear",
    "Permanent Damage": "are maimed for life",
    "Prone": "are knocked down",
    "Routed": "give up the fight",
    "Shakes": "shake with fear",
    "Steeled": "come out of it stronger",
    "Total Hysterics": "go to pieces",
    "Unconscious": "collapse",
    "Unfocused": "lose their focus",
    "Wary": "hang back",
    "Winded": "are out of breath",
}
_RELIEFS = {
    "Bleedout": "stop bleeding",
    "Burning": "stop burning",
    "Dead": "are alive after all",
    "Destroyed": "are still moving",
    "Down": "get back up",
    "Engulfed": "are free",
    "Faint": "come round",
    "Fleeing": "stop running",
    "Flight": "stop running",
    "Held": "are free",
    "Injured": "get back up",
    "Needs Surgery": "come through surgery",
    "Prone": "get back up",
    "Routed": "rally",
    "Shakes": "stop shaking",
    "Unconscious": "come round",
    "Winded": "get their breath back",
}
FALLS = ("Injured", "Down")
"""The conditions of someone who has gone down."""


def ailment(condition: str, is_the_games: bool) -> str:
    """What gaining a condition is. One of the referee's own is spelled as it was typed."""
    if not is_the_games:
        return f"are now {condition}"
    return _AILMENTS.get(condition, f"are {condition.lower()}")


def relief(condition: str, is_the_games: bool) -> str:
    """What being rid of a condition is."""
    if not is_the_games:
        return f"are no longer {condition}"
    if condition in _RELIEFS:
        return _RELIEFS[condition]
    return "recover" if condition in _AILMENTS else f"are no longer {condition.lower()}"


class News(Struct, frozen=True):
    """The words for something that takes no roll."""

    words: str
    tone: Tone = "plain"
    is_minor: bool = False
    """Whether it is only a line under the scene."""
    cause: str = ""
    """The small words above a deed's headline."""


DEEDS: dict[Deed, News] = {
    "ally": News("side with the party", "good"),
    "barter": News("trade some supplies", is_minor=True),
    "bring in": News("find {detail}", "good"),
    "burn": News("are put to the flames", "bad"),
    "burst": News("open fire", is_minor=True),
    "buy": News("get {the_thing} in a trade", is_minor=True),
    "desert": News("walk out on the party", "bad"),
    "feed": News("start to feed", "bad"),
    "find": News("find supplies", "good"),
    "heal": News("recover a little", "good"),
    "join": News("join the party", "good"),
    "light": News("light their {thing}", is_minor=True),
    "lose": News("lose the struggle", "bad"),
    "lose a light": News("see their {thing} go out", "bad"),
    "muster": News("take the field", "good"),
    "put out": News("put out their {thing}", is_minor=True),
    "rest in peace": News("are laid to rest", "grave"),
    "sell": News("trade away their {thing}", is_minor=True),
    "stand up": News("are back on their feet", "good"),
    "take": News("take {the_thing}", is_minor=True),
    "tie": News("hold their ground"),
    "treated": News("are patched up", "good"),
    "turn traitor": News("turn on the party", "bad"),
    "unmask": News("are revealed", cause="Known until now as {detail}"),
    "use up": News("use up their {thing}", is_minor=True),
    "wear out": News("wear out their {thing}", "bad"),
    "win": News("come out on top", "good"),
}
OF_THE_PARTY: dict[Occasion, News] = {
    "forage": News("go looking for food and water", is_minor=True),
    "gain": News("gain {detail}", "good"),
    "leave": News("go back outside", is_minor=True),
    "on the way": News("are still on the way", is_minor=True),
    "out of fuel": News("run out of fuel", "bad"),
    "rest": News("stop to rest"),
    "search": News("search the room", is_minor=True),
}
OF_THE_WORLD: dict[Occasion, News] = {
    "barricade falls": News("{detail} gives way", "bad"),
    "dawn": News("Day {detail} dawns"),
    "fight begins": News("A fight begins", "bad"),
    "fight ends": News("The fight is over"),
    "generator stops": News("The generator runs dry", "bad"),
    "project begun": News("Work begins: {detail}", is_minor=True),
    "project done": News("Finished: {detail}", "good"),
    "rest cut short": News("The rest is cut short", "bad"),
    "season": News("{detail} has come"),
    "stalemate": News("Neither gives way"),
    "weather": News("The weather: {detail}", is_minor=True),
}
