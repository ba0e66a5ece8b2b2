"""Chooses faces, and keeps the default ones from changing."""

from typing import Annotated

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.engine.action import action
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.events import ActionBegan, ActionEnded
from refscreen.engine.module import on
from refscreen.engine.params.files import Picture
from refscreen.engine.params.plain import Choice
from refscreen.engine.portrayal import is_on_show, portrayal_of
from refscreen.model import emblems
from refscreen.model.creature import Creature
from refscreen.model.face import KeptFace, Likeness

DEFAULT = "default"
_Emblem = Annotated[str | None, Choice(words=(DEFAULT, *emblems.EMBLEMS))]
_Colour = Annotated[str | None, Choice(words=(DEFAULT, *emblems.COLOURS))]


def _wearers(subject: CreatureRef, horde: bool, disguise: bool) -> list[CreatureRef]:
    """Those whose face is meant. A horde shares a disguise, as it does an alias."""
    if disguise and not subject.record.alias:
        raise Refused(f"{subject.name} has no alias, and so no disguise.")
    if horde or disguise:
        return subject.ctx.refs(subject.ctx.campaign.row(subject.record.row))
    return [subject]


def _log_change(wearers: list[CreatureRef], disguise: bool, news: str) -> None:
    first = wearers[0]
    who = (first, "'s horde") if len(wearers) > 1 else first
    first.ctx.log(who, f" has {news} in disguise." if disguise else f" has {news}.")


@action("face", "Choose a face", "Creatures")
def face(
    ctx: Context,
    creature: CreatureRef,
    horde: bool = False,
    disguise: bool = False,
    *,
    emblem: _Emblem = None,
    colour: _Colour = None,
) -> None:
    """Sets the emblem or the colour of someone, of their whole `horde`, or of the `disguise` that
    the players see under an alias. `default` takes a choice back."""
    typed = {"emblem": emblem, "colour": colour}
    parts = {key: "" if word == DEFAULT else word for key, word in typed.items() if word}
    if not parts:
        raise Refused("Say what to set, as in emblem=gas-mask or colour=teal.")
    wearers = _wearers(creature, horde, disguise)
    for each in wearers:
        if disguise:
            each.change(disguise=replace(each.record.disguise, **parts))
        else:
            each.change(face=replace(each.record.face, **parts))
    _log_change(wearers, disguise, "a new face")


@action("portrait", "Set a portrait", "Creatures")
def portrait(
    ctx: Context,
    creature: CreatureRef,
    picture: Annotated[bytes | None, Picture()] = None,
    horde: bool = False,
    disguise: bool = False,
) -> None:
    """Stores a PNG or JPEG in the campaign as the portrait of someone, of their whole `horde`,
    or of their `disguise`; with no file, removes it."""
    wearers = _wearers(creature, horde, disguise)
    stored = ctx.keep_picture(picture) if picture else ""
    for each in wearers:
        if disguise:
            each.change(disguise_portrait=stored)
        else:
            each.change(portrait=stored)
    _log_change(wearers, disguise, "a new portrait" if picture else "no portrait")


def _put(creature: CreatureRef, kept: KeptFace) -> None:
    """Stores a kept face, and forgets those of aliases that are over."""
    record = creature.record
    others = (each for each in record.kept_faces if each.alias != kept.alias)
    creature.change(
        kept_faces=(*(each for each in others if each.alias in ("", record.alias)), kept)
    )


def keep(creature: CreatureRef) -> None:
    """Lets it keep the default faces that it has, through a change of kind or of side."""
    portrayal = portrayal_of(creature.ctx.game, creature.ctx.campaign)
    record = creature.record
    for alias in dict.fromkeys(("", record.alias)):
        _put(creature, KeptFace(portrayal.lasting(record, alias), alias))


def turn(creature: CreatureRef, emblem: str) -> None:
    """Readies the face of someone who is about to become a zombie.

    In plain sight they take the emblem, or their new kind's if it is empty, and keep their
    colour. Someone who turns in secret keeps both.
    """
    keep(creature)
    if creature.is_watched and not creature.record.alias:
        _change_default_emblem(creature, emblem)


def suit_background(creature: CreatureRef) -> None:
    """Has one of the party dealt another default emblem, if one suits their new background."""
    if creature.in_party and emblems.suiting(creature.record.background):
        _change_default_emblem(creature, "")


def _change_default_emblem(creature: CreatureRef, emblem: str) -> None:
    if kept := creature.record.kept_face(""):
        _put(creature, KeptFace(Likeness(emblem, kept.likeness.colour)))


def like_its_horde(pattern: Creature, horde: list[Creature]) -> Creature:
    """A newcomer with the horde's disguise, and with any face that all of the horde have."""
    first = horde[0]
    pattern = replace(pattern, disguise=first.disguise, disguise_portrait=first.disguise_portrait)
    if all((each.face, each.portrait) == (first.face, first.portrait) for each in horde):
        return replace(pattern, face=first.face, portrait=first.portrait)
    return pattern


def _settle(ctx: Context) -> None:
    """Stores the faces that the party was dealt, and frees those that are no longer on show."""
    portrayal = portrayal_of(ctx.game, ctx.campaign)
    for creature in ctx.campaign.creatures.values():
        for kept in creature.kept_faces:
            is_worn = kept.alias == creature.alias and is_on_show(ctx.campaign, creature)
            if kept.is_held and not is_worn:
                _put(ctx[creature.id], replace(kept, is_held=False))
    for key, kept in portrayal.dealt.items():
        _put(ctx[key], kept)


@on(ActionBegan)
def settle_before(ctx: Context, _: ActionBegan) -> None:
    """A party that was saved without faces keeps those that it was opened with."""
    _settle(ctx)


@on(ActionEnded)
def settle_after(ctx: Context, _: ActionEnded) -> None:
    _settle(ctx)
