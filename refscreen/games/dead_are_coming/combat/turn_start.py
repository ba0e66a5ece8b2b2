"""What happens by itself when someone's turn comes."""

from collections.abc import Sequence

from refscreen.engine.figure import Figure
from refscreen.engine.wording import aside, bad, good, quiet
from refscreen.games.dead_are_coming.body import harm, saves
from refscreen.games.dead_are_coming.combat import acid, attacks, exertion, specials, weapons
from refscreen.games.dead_are_coming.gear import carrying
from refscreen.games.dead_are_coming.rulebook import book

_ESCAPES = {"Engulfed": "str", "Held": "dex"}
_REMINDERS = ("slow", "fast")


def begin(members: Sequence[Figure]) -> None:
    for figure in members:
        exertion.refresh(figure)
        _suffer(figure)
        if figure.alive and figure.is_("regenerates") and figure["str"] < figure["max_str"]:
            secret = not figure.now.shown or bool(figure.now.alias)
            roll = figure.turn.roll("d4", f"{figure.name} regenerates", secret=secret)
            figure.tell_of_its_nature(" regenerates", roll, ":")
            harm.mend(figure, "str", roll.total)
    able = [each for each in members if each.turn.game.can_act(each.now)]
    for trait in _REMINDERS:
        if able and able[0].is_(trait) and able[0].turn.campaign.fight.round == 1:
            able[0].turn.log(quiet(f"{able[0].now.stem}: {book.specials()[trait].help}"))
    for figure in able:
        for key in specials.of(figure.now, "turn") if figure.alive else ():
            specials.set_off(figure, key)
        if figure.alive and figure.is_("directs"):
            _direct(figure)
        if figure.alive and figure.has("Berserk"):
            _lash_out(figure)


def _suffer(figure: Figure) -> None:
    if figure.has("Burning"):
        acid.burn(figure)
    for name, score in _ESCAPES.items():
        if figure.has(name) and figure.turn.game.can_act(figure.now):
            result = saves.save(figure, score, "to get free", secret=figure.turn.is_secret(name))
            outcome = (": ", good("free")) if result.passed else ""
            working = aside(": ", result.working, unless=figure.in_party)
            figure.tell(f" is {name}", working, outcome, ".", of=name)
            if result.passed:
                figure.lose(name)


def _direct(leader: Figure) -> None:
    turn = leader.turn
    zombies = [
        each for each in turn.campaign.present() if "zombie" in each.traits and each.id != leader.id
    ]
    question = f"{leader.name} gives an extra action: tick a zombie within Short range"
    for chosen in turn.tick(question, turn.figures(zombies), most=1):
        chosen.gain("Extra Action", lasting=book.ROUND)
        turn.log(leader, " gives ", chosen, " an extra action.")


def _lash_out(figure: Figure) -> None:
    turn = figure.turn
    others = turn.figures(each for each in turn.campaign.present() if each.id != figure.id)
    figure.tell(" is ", bad("Berserk"), ", and attacks whoever is nearest.", of="Berserk")
    for target in turn.tick(f"Tick who is nearest to {figure.name}", others, most=1):
        attacks.make_attack(figure, target, (*carrying.attacks(figure.now), weapons.UNARMED)[0])
