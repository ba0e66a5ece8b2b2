"""The buttons and chips that the window shows for this game."""

from collections.abc import Iterator, Sequence

from refscreen.engine.display import AMOUNT, TARGET, Chip, Control, ref
from refscreen.games import fear
from refscreen.games.battleground import book, feeding, phase, zombies
from refscreen.model.campaign import Campaign
from refscreen.model.creature import Creature

_MOST_HELPERS = 6


def _wounds(target: Creature) -> Control:
    entries = [
        Control(hurt.title, ("wound", ref(target), key))
        for key, hurt in book.rules().wounds.items()
    ]
    if book.is_zombie(target):
        entries += [
            Control("Floored by a blast", ("condition", ref(target), "Prone")),
            Control("Obliterated", ("destroy", ref(target))),
        ]
    return Control("Wound", tip=f"A result against {target.name}", menu=entries)


def _smashes(zombie: Creature) -> Control:
    def tries(obstacle: str) -> list[Control]:
        return [
            Control(
                f"With {count} helping" if count else "Alone",
                ("smash", ref(zombie), obstacle, f"helpers={count}"),
            )
            for count in range(_MOST_HELPERS + 1)
        ] + [Control("With more…", ("smash", ref(zombie), obstacle), form=True)]

    obstacles = book.rules().obstacles.items()
    return Control(
        "Smash",
        menu=[
            Control(f"{name.capitalize()} ({zombie.values['decay'] // share})", menu=tries(name))
            for name, share in obstacles
        ],
    )


def for_zombies(members: Sequence[Creature], weakest: Creature) -> Iterator[Control]:
    mob = tuple(map(ref, members))
    fresh = max(members, key=lambda each: (zombies.can_move(each), zombies.actions_left(each)))
    yield _wounds(weakest)
    yield Control("Melee", ("melee", ref(fresh), TARGET), "tooth", "Then click whom it touches")
    if any(map(zombies.can_move, members)):
        yield Control("Chase", ("shamble", *mob, "chase"), tip="Roll their moves toward a target")
        yield Control("Wander", ("shamble", *mob, "wander"), tip="Roll scatter for each")
        yield Control("Feed", ("feed", TARGET, ref(fresh)), tip="Then click the corpse")
    yield _smashes(fresh)
    if any(each.has("Prone") and not each.has("Immobile") for each in members):
        yield Control("Stand", ("stand", *mob))


def for_living(campaign: Campaign, creature: Creature) -> Iterator[Control]:
    who = ref(creature)
    yield _wounds(creature)
    yield Control("Melee", ("melee", who, TARGET), "sword", "Then click the zombie")
    if book.is_human(creature):
        group = [ref(each) for each in campaign.living_party() if book.is_human(each)]
        checks = [
            Control("To approach a zombie", ("morale", who, "approach"), detail="Morale"),
            Control("To search an Immobile one", ("gut", who), detail="half Gut"),
            Control(
                "To fight someone they knew…", ("recognise", who), detail="half Morale", form=True
            ),
            Control(
                "Everyone: a comrade has turned", ("morale", *group, "turned"), detail="Morale"
            ),
        ]
        yield Control("Check", icon="dice-d20", menu=checks)
    yield from fear.controls(creature)


def for_turn(campaign: Campaign) -> list[Control]:
    step, names = phase.step(campaign), list(phase.STEPS)
    ending = Control("End turn", ("next",), "play" * (step >= phase.FEED))
    if step >= phase.FEED:
        return [ending]
    return [
        ending,
        Control(
            names[step] if step else "Zombies",
            ("phase",),
            "play",
            "The Supernatural Phase, step by step",
        ),
    ]


def marks(creature: Creature) -> Iterator[Chip]:
    if (
        book.is_zombie(creature)
        and creature.stem in book.rules().zombies
        and creature.stem != creature.kind
    ):
        yield Chip(f"now {creature.kind}", "warn")
    if feeding.is_meal(creature) and "places" in creature.counters:
        yield Chip(
            f"flesh {creature.counters.get('flesh', 0)}",
            "dead",
            "Actions of feeding that are left.",
        )
    if "ignored" in creature.traits:
        yield Chip("ignored", "dead", "Zombies pay it no heed.")


def additions() -> list[Control]:
    mobs = [
        Control(kind, ("add", AMOUNT, kind), "skull", detail=each.title)
        for kind, each in book.rules().zombies.items()
    ]
    return [
        Control("Add a soldier", ("add", "soldier"), "account"),
        *mobs,
        Control("Soldier, by name…", ("add", "soldier"), "account", form=True),
        Control("Animal…", ("add", "animal"), "horse-variant", form=True),
        Control("Corpse…", ("add", "corpse"), "grave-stone", form=True),
    ]
