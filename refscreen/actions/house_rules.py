"""Changes and lists a campaign's house rules."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any, ClassVar

from refscreen.base.errors import Refused
from refscreen.content import settings
from refscreen.content.settings import written
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import RulesChanged
from refscreen.engine.mechanics import Mechanics
from refscreen.engine.params.options import Keyed
from refscreen.engine.params.plain import Word
from refscreen.model.campaign import Campaign
from refscreen.model.house_rules import HouseRules

RuleKey = Annotated[str, Word(suggest=lambda ctx: list(ctx.game.settings))]


class _Typed(Keyed, frozen=True):
    """Values as they are typed, by key. The rule checks them."""

    stored_as: ClassVar[Any] = dict[str, str]

    def store(self, value: Mapping[str, str]) -> dict[str, str]:
        return dict(value)

    def keys(self, ctx: Context) -> Sequence[str]:
        return list(ctx.game.settings)

    def takes(self, key: str, ctx: Context) -> bool:
        return True

    @property
    def usage(self) -> str:
        return "KEY=VALUE..."


def adopt(ctx: Context, house: HouseRules) -> None:
    """Plays on under other house rules, logs each that differs, and lets the game catch up."""
    before = ctx.rules
    for setting in ctx.game.settings.values():
        old = setting.value_in(ctx.campaign.house_rules)
        new = setting.value_in(house)
        if new != old:
            ctx.log(f"{setting.about.title}: {written(old)} → {written(new)}.")
    ctx.change(house_rules=house)
    ctx.game = ctx.game.under(house)
    ctx.emit(RulesChanged(before))


@action("rule", "Change a house rule", "Table")
def rule(ctx: Context, key: RuleKey, value: Annotated[str, Word()]) -> None:
    """Changes one of the campaign's rules, as in `rule fear_test off`."""
    setting = settings.find(ctx.game.settings, key)
    house = ctx.campaign.house_rules
    new = setting.read(value)
    if new == setting.value_in(house):
        ctx.log(f"{setting.about.title}: still {written(new)}.")
    adopt(ctx, settings.checked(ctx.game.settings, {**house.changed, setting.key: value}))


@action("use rules", "Use a set of house rules", "Table")
def use_rules(ctx: Context, *, values: Annotated[Mapping[str, str], _Typed()]) -> None:
    """Sets several rules at once, and resets all the others."""
    house = settings.checked(ctx.game.settings, values)
    if house == ctx.campaign.house_rules:
        raise Refused("Those are the campaign's rules already.")
    adopt(ctx, house)


def differing(game: Mechanics, house: HouseRules, values: Mapping[str, str]) -> list[str]:
    """Those of some typed values that differ from the house rules, such as "Morale: off"."""
    wanted = {settings.find(game.settings, key).key: text for key, text in values.items()}
    return [
        f"{setting.about.title}: {written(setting.read(wanted[key]))}"
        for key, setting in game.settings.items()
        if key in wanted and setting.read(wanted[key]) != setting.value_in(house)
    ]


@action("adopt rules", "Change several house rules", "Table")
def adopt_rules(ctx: Context, *, values: Annotated[Mapping[str, str], _Typed()]) -> None:
    """Sets several rules at once, and leaves all the others as they are."""
    house = ctx.campaign.house_rules
    if not differing(ctx.game, house, values):
        raise Refused("The campaign has those rules already.")
    adopt(ctx, settings.checked(ctx.game.settings, {**house.changed, **values}))


def _none_changed(campaign: Campaign) -> str | None:
    return None if campaign.house_rules.changed else "No rule has been changed."


@action("reset rule", "Reset a house rule", "Table")
def reset_rule(ctx: Context, key: RuleKey) -> None:
    """Puts one rule back as the book has it."""
    setting = settings.find(ctx.game.settings, key)
    if setting.key not in ctx.campaign.house_rules.changed:
        raise Refused(f"{setting.key} has not been changed.")
    rule.rule(ctx, setting.key, written(setting.default))


@action("reset rules", "Reset all house rules", "Table", obstacle=_none_changed)
def reset_rules(ctx: Context) -> None:
    """Puts every rule back as the book has it."""
    adopt(ctx, HouseRules())


@action("rules", "House rules", "Table", asks=True, page="House rules")
def list_rules(ctx: Context) -> None:
    """Lists the rules that can be changed, with their keys and values."""
    for setting in ctx.game.settings.values():
        value = setting.value_in(ctx.campaign.house_rules)
        line = f"{setting.key} {written(value)}"
        if value != setting.default:
            line += f" ({setting.origin}: {written(setting.default)})"
        ctx.log(f"{line}. {setting.about.help}")


ACTIONS = (rule, use_rules, adopt_rules, reset_rule, reset_rules, list_rules)


def lift(ctx: Context, is_ended: Mapping[str, bool]) -> None:
    """Takes off everyone those of the named conditions that a change of rules has ended."""
    for creature in ctx.refs(ctx.campaign.everyone()):
        for name in is_ended:
            if is_ended[name] and creature.lose(name):
                ctx.log(creature, f": {name} ends.")
