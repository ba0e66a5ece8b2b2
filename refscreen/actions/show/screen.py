"""What the player screen shows: its scene, a card or picture, and how much it gives away."""

import re
from collections.abc import Sequence
from typing import Annotated, Literal, get_args

from msgspec.structs import replace

from refscreen.base.errors import Refused
from refscreen.base.phrases import listed
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.params.files import Picture
from refscreen.engine.params.options import given
from refscreen.engine.params.plain import Choice, Prose, Text, YesOrNo
from refscreen.journal.public_text import unlinked
from refscreen.model import sight
from refscreen.model.campaign import Campaign
from refscreen.model.events import Announced, Shown
from refscreen.model.log import Part
from refscreen.model.names import pick_word
from refscreen.model.screen import Card, Health, Scene

LONGEST_CARD = 1200
_MARKS = re.compile(r"(\{#\d{1,9}\}|\[[1-9]\d{0,5}\])", re.ASCII)


def _change(ctx: Context, **fields: object) -> None:
    ctx.change(screen=replace(ctx.campaign.screen, **fields))


def scenes_of(game: Mechanics) -> list[Scene]:
    """The scenes that the game can show."""
    return [each for each in get_args(Scene) if each != "travel" or game.overland]


class _WhichScene(Choice, frozen=True):
    """A scene, of which only the game's own are offered."""

    def options(self, ctx: Context) -> Sequence[str]:
        return ["auto", *scenes_of(ctx.game)]


@action("scene", "Choose the scene", "Players")
def scene(
    ctx: Context, name: Annotated[Literal["auto", Scene], _WhichScene(label="Scene")]
) -> None:
    """Pins the player screen to a scene. With `auto` it follows play, and any card comes down."""
    if name == "card" and ctx.campaign.screen.handout is None:
        raise Refused("No card or picture has been sent.")
    if name == "travel" and ctx.game.overland is None:
        raise Refused(f"{ctx.game.title} has no map.")
    if name == "auto":
        _change(ctx, pinned=None, handout=None, interlude=None)
        ctx.log("The player screen follows play.")
    else:
        _change(ctx, pinned=name, interlude=None)
        ctx.log(f"The player screen stays on the {name} scene.")


def send(ctx: Context, card: Card) -> None:
    """Puts a card on the player screen, in the scene of the group that it follows."""
    campaign = ctx.campaign.focused_on(sight.followed(ctx.campaign).id)
    pinned = "card" if campaign.screen.pinned else None
    sent = replace(card, sent=campaign.now, in_fight=campaign.fighting, group=campaign.party.id)
    sent = replace(sent, covered=ctx.audience.curtain)
    _change(ctx, handout=sent, pinned=pinned, interlude=None)


def shown(card: Card) -> Shown:
    """What the players have of a card: the leaf that is on show, whole, less its blank lines."""
    lines = (line.strip() for line in card.leaves[card.leaf].splitlines())
    return Shown(card.title, "\n".join(filter(None, lines)), card.who, card.leaf)


def _if_seen(ctx: Context, card: Card) -> Shown | None:
    """The event for a card that is being sent, unless the curtain covers it."""
    return shown(card) if ctx.audience.curtain is None else None


@action("card", "Send a card", "Players")
def card(ctx: Context, title: str, text: Prose | None = None) -> None:
    """Fills the player screen with a title and a text, until play moves on."""
    if len(text or "") > LONGEST_CARD:
        raise Refused(f"A card holds at most {LONGEST_CARD:,} characters.")
    sent = Card(unlinked(ctx.campaign, title), unlinked(ctx.campaign, text or ""))
    send(ctx, sent)
    ctx.log(f"Card sent: {title}", f". {text}" if text else "", event=_if_seen(ctx, sent))


@action("picture", "Send a picture", "Players")
def picture(ctx: Context, picture: Annotated[bytes, Picture()]) -> None:
    """Fills the player screen with a PNG or JPEG, until time passes or a fight starts."""
    sent = Card(picture=ctx.keep_picture(picture))
    send(ctx, sent)
    ctx.log("A picture is sent to the players.", event=_if_seen(ctx, sent))


@action("announce", "Tell the players", "Players")
def announce(ctx: Context, text: Prose) -> None:
    """Puts a line of text on the player screen. A number in square brackets is drawn as a die."""
    known = {f"{{#{key}}}": key for key in (*ctx.campaign.creatures, *ctx.campaign.departed)}

    def part(piece: str) -> Part:
        if piece in known:
            return Part(who=known[piece])
        is_die = _MARKS.fullmatch(piece) and piece.startswith("[")
        return Part(face=int(piece[1:-1])) if is_die else Part(piece)

    parts = map(part, filter(None, _MARKS.split(unlinked(ctx.campaign, text))))
    ctx.log(*parts, public=True, announced=True, event=Announced())


def as_announcement(parts: list[Part]) -> str:
    """The text with which `announce` repeats a line. Names stay ids, so that aliases hold."""
    return "".join(map(_as_typed, parts))


def _as_typed(part: Part) -> str:
    if part.face:
        return f"[{part.face}]"
    if part.who:
        return f"{{#{part.who}}}"
    return part.text


_Switch = Annotated[bool | None, YesOrNo("on", "off")]
_SuppliesSwitch = Annotated[
    bool | None, YesOrNo("on", "off", is_of_use=lambda ctx: bool(ctx.game.counted_supplies))
]


@action("screen", "Set what the players see", "Players")
def screen(
    ctx: Context,
    *,
    health: Health | None = None,
    supplies: _SuppliesSwitch = None,
    motion: _Switch = None,
    timed: _Switch = None,
) -> None:
    """`health` is how foes' health is shown: `nothing`, `words` or `bars`. With `timed` on, each
    result waits until you reveal it. Typed, `supplies`, `motion` and `timed` are `on` or `off`."""
    switches = given(supplies=supplies, motion=motion, timed=timed)
    words = given(health=health) | {key: "on" if on else "off" for key, on in switches.items()}
    if not words:
        raise Refused("Say what to set, as in health=bars.")
    _change(ctx, **given(health=health), **switches)
    ctx.log(f"Player screen: {listed(f'{key} {word}' for key, word in words.items())}.")


def condition_names(game: Mechanics, campaign: Campaign) -> list[str]:
    """The game's, and the referee's own."""
    held = (each.name for creature in campaign.creatures.values() for each in creature.conditions)
    return sorted({*game.conditions, *held, *campaign.screen.public})


@action("make", "Make a condition public or secret", "Players")
def make(
    ctx: Context,
    condition: Annotated[str, Text(suggest=lambda ctx: condition_names(ctx.game, ctx.campaign))],
    standing: Annotated[Literal["public", "secret"], Choice(label="To be")],
) -> None:
    """Decides whether the players see a condition, on friend and foe, and what the log has
    said of it."""
    name = pick_word(condition, condition_names(ctx.game, ctx.campaign))
    _change(ctx, public={**ctx.campaign.screen.public, name: standing == "public"})
    ctx.log(f"{name} is {standing}.")


ACTIONS = (scene, card, picture, announce, screen, make)
