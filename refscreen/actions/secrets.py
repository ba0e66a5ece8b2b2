"""What the referee keeps from the players, and what the referee shows them."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from refscreen.actions.map import mapping
from refscreen.actions.places import exploring
from refscreen.engine.action import action
from refscreen.engine.actors import meeting
from refscreen.engine.context import Context, CreatureRef
from refscreen.engine.params.creatures import WhoOrWhere
from refscreen.engine.params.hexes import Hexes
from refscreen.engine.params.plain import Text
from refscreen.engine.wording import unmasking
from refscreen.model import sides
from refscreen.model.campaign import Campaign
from refscreen.model.events import Did
from refscreen.model.face import UNDECIDED
from refscreen.model.hexes import Coord
from refscreen.model.journal import LONGEST_PAGE


def _set_hidden(ctx: Context, subject: CreatureRef, hidden: bool, horde: bool) -> None:
    creatures = ctx.refs(ctx.campaign.rows()[subject.record.row]) if horde else [subject]
    unseen = [each for each in creatures if not each.record.shown]
    for creature in creatures:
        was = creature.record
        is_seen_to_go = hidden and was.shown
        creature.change(
            hidden=hidden,
            met=was.met or is_seen_to_go or not hidden,
            known_by_name=was.known_by_name or (is_seen_to_go and creature.in_party),
        )
    who = (subject, "'s horde") if horde else subject
    news = " is hidden from the players." if hidden else " is shown to the players."
    ctx.log(who, news, event=meeting(unseen))


def involve(one: CreatureRef, other: CreatureRef) -> None:
    """Lets the players see a neutral who has to do with someone whom they are watching."""
    for neutral, watched in ((one, other), (other, one)):
        is_in_sight = watched.is_watched and watched.is_here and neutral.is_here
        if sides.is_neutral(neutral.record) and is_in_sight and not neutral.record.hidden:
            neutral.change(met=True)


_Subject = Annotated[CreatureRef | Sequence[Coord], WhoOrWhere(label="Name", place=Hexes())]


@action("hide", "Hide from the players", "Creatures")
def hide(ctx: Context, subject: _Subject, horde: bool = False) -> None:
    """Takes a creature or its whole horde off the player screen. Typed, it takes hexes too."""
    if isinstance(subject, CreatureRef):
        _set_hidden(ctx, subject, True, horde)
        return
    ctx.change(map=ctx.campaign.map.changed(*subject, fog="unknown"))
    ctx.log(f"{mapping.named(subject)} hidden from the players.")


def _is_shown_or_elsewhere(campaign: Campaign, arguments: Mapping[str, Any]) -> bool:
    subject = arguments["subject"]
    if not isinstance(subject, CreatureRef):
        return False
    members = campaign.row(subject.record.row) if arguments["horde"] else [subject.record]
    return all(each.shown or not campaign.is_here(each) for each in members)


@action("reveal", "Show to the players", "Creatures", is_moot=_is_shown_or_elsewhere)
def reveal(ctx: Context, subject: _Subject, horde: bool = False) -> None:
    """Puts a creature or its whole horde on the player screen. Typed, it takes hexes too."""
    if isinstance(subject, CreatureRef):
        _set_hidden(ctx, subject, False, horde)
        return
    exploring.sight(ctx, subject)
    ctx.log(f"{mapping.named(subject)} shown to the players.")


@action("alias", "Give an alias", "Creatures")
def alias(
    ctx: Context,
    creature: CreatureRef,
    name: Annotated[str, Text(label="Alias", may_be_empty=True)],
) -> None:
    """Sets what the players see a creature called, with all of its horde and any who join it.
    Earlier log lines change too. An empty alias ends it. Typed, that is `""`."""
    name = " ".join(name.split())
    horde = ctx.refs(ctx.campaign.row(creature.record.row))
    disguised = [each for each in horde if each.record.alias and each.is_watched and each.is_here]
    former = disguised[0].record.alias if disguised else ""
    for member in horde:
        if member.record.alias != name:
            member.change(alias=name, disguise=UNDECIDED, disguise_portrait="")
    who = (creature, "'s horde") if len(horde) > 1 else creature
    ctx.log(who, f" is shown as {name}." if name else " has no alias.")
    if disguised and not name:
        _tell_of_unmasking(disguised, former)


def _tell_of_unmasking(creatures: Sequence[CreatureRef], former: str) -> None:
    """Tells the players who those whom they knew by an alias really are."""
    first, *others = creatures
    ctx = first.ctx
    news = unmasking(first, first, f" is revealed, and was known as {former}.")
    ctx.log(news, public=True, about=first.id, event=Did(first.id, "unmask", former))
    for other in others:
        ctx.log(public=True, about=other.id, follows=True, event=Did(other.id, "unmask", former))


@action("note", "Write a note", "Creatures", writes_text=True)
def note(
    ctx: Context,
    subject: Annotated[CreatureRef | Coord, WhoOrWhere(label="Name")],
    text: Annotated[str, Text(label="Note", longest=LONGEST_PAGE, may_be_empty=True)],
) -> None:
    """Sets the private note on a creature. Typed, it takes a hex too."""
    if isinstance(subject, CreatureRef):
        subject.change(note=text)
    else:
        ctx.change(map=ctx.campaign.map.changed(subject, note=text))
    name = subject if isinstance(subject, CreatureRef) else f"hex {subject}"
    ctx.log("Note on ", name, " changed." if text else " removed.")
