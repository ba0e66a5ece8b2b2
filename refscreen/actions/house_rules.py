"""Changes and lists a campaign's house rules."""

from typing import Annotated

from refscreen.base.errors import Refused
from refscreen.content import settings
from refscreen.content.settings import written
from refscreen.engine.action import action
from refscreen.engine.context import Context
from refscreen.engine.events import RulesChanged
from refscreen.engine.params.plain import Word
from refscreen.model.campaign import Campaign
from refscreen.model.house_rules import HouseRules

RuleKey = Annotated[str, Word(suggest=lambda ctx: list(ctx.game.settings))]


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
    others = {each: text for each, text in house.changed.items() if each != setting.key}
    if new != setting.default:
        others[setting.key] = written(new)
    if new == setting.value_in(house):
        ctx.log(f"{setting.about.title}: still {written(new)}.")
    adopt(ctx, HouseRules(others))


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


@action("rules", "House rules", "Table", asks=True)
def list_rules(ctx: Context) -> None:
    """Lists the rules that can be changed, with their keys and values."""
    for setting in ctx.game.settings.values():
        value = setting.value_in(ctx.campaign.house_rules)
        line = f"{setting.key} {written(value)}"
        if value != setting.default:
            line += f" ({setting.origin}: {written(setting.default)})"
        ctx.log(f"{line}. {setting.about.help}")


ACTIONS = (rule, reset_rule, reset_rules, list_rules)
