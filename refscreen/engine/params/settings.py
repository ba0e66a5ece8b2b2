"""Reads an action's settings from what was typed under their keys."""

from collections.abc import Mapping, Sequence

from refscreen.engine.context import Context
from refscreen.engine.params.options import Keyed, unknown_key
from refscreen.engine.params.signature import Param
from refscreen.model.names import matches


def setting_keys(settings: Sequence[Param], ctx: Context) -> list[str]:
    """The keys that an action's settings take."""
    keys: list[str] = []
    for param in settings:
        keys += param.kind.keys(ctx) if isinstance(param.kind, Keyed) else [param.name]
    return keys


def read_settings(
    settings: Sequence[Param], typed: Mapping[str, str], ctx: Context
) -> dict[str, object]:
    """The arguments for what was typed under each key."""
    named = {param.name: param for param in settings if not isinstance(param.kind, Keyed)}
    keyed = {param.name: param.kind for param in settings if isinstance(param.kind, Keyed)}
    found: dict[str, object] = {}
    by_key: dict[str, dict[str, object]] = {}
    for key, text in typed.items():
        owner = next((name for name, kind in keyed.items() if kind.takes(key, ctx)), None)
        meant = matches(key, named.items())
        if key not in named and owner is not None:
            by_key.setdefault(owner, {})[key] = keyed[owner].read_value(key, text.strip(), ctx)
        elif len(meant) == 1:
            name, param = meant[0]
            found[name] = param.read(text.strip(), ctx)
        else:
            raise unknown_key(key, setting_keys(settings, ctx))
    return found | by_key
