"""Upgrades format 1's offers, which held the words of a command, to calls."""

from typing import Any

Json = dict[str, Any]

_ON_ONE_CREATURE = ("abandon", "betray", "bite", "merge", "rally", "rise", "search")


def upgraded_offer(offer: Json) -> Json:
    action, arguments = _call(offer["words"])
    call = {"action": action, "arguments": arguments}
    return {key: value for key, value in offer.items() if key != "words"} | {"call": call}


def _id(word: str) -> int | None:
    """The creature that a word such as `#3` names. A call with None can never be taken."""
    return int(word[1:]) if word.startswith("#") and word[1:].isdecimal() else None


def _number(word: str) -> int | None:
    return int(word) if word.removeprefix("-").isdecimal() else None


def _call(words: list[str]) -> tuple[str, Json]:
    """The action and the arguments of each offer that format 1's rules could make."""
    found = _about_creatures(words) or _about_things(words)
    return found or (" ".join(words), {})


def _about_creatures(words: list[str]) -> tuple[str, Json] | None:
    match words:
        case [action, who] if action in _ON_ONE_CREATURE:
            return action, {"group" if action == "rally" else "creature": _id(who)}
        case ["divide", who]:
            return "divide", {"owner": _id(who)}
        case ["morale", *who, "turned"]:
            return "morale", {"creatures": list(map(_id, who)), "cause": "turned"}
        case ["unbench", *who]:
            # The only such offer was for foes who had been left behind, and are now off stage.
            return "bring", {"creatures": list(map(_id, who))}
        case ["morale" | "remove" as action, *who]:
            return action, {"creatures": list(map(_id, who))}
        case ["stress", *who, severity]:
            return "stress", {"witnesses": [[_id(each), severity] for each in who]}
        case ["consequence", who, *instead]:
            return "consequence", {"named": [_id(who)], "instead": bool(instead)}
        case ["reveal", who, *horde]:
            return "reveal", {"subject": _id(who), "horde": bool(horde)}
        case ["clear", who, condition]:
            return "clear", {"creature": _id(who), "condition": condition}
        case ["special", who, name]:
            return "special", {"source": _id(who), "name": name}
        case ["wound", who, "0.25"]:
            return "wound", {"creature": _id(who), "wounds": 1}
        case ["practice", who, skill, points]:
            return "practice", {"creature": _id(who), "skill": skill, "points": _number(points)}
        case ["set", who, setting] if who != "party":
            key, _, value = setting.partition("=")
            return "set", {"creature": _id(who), "values": {key: _number(value)}}
        case ["buy", who, units, kind, name]:
            return "buy", {"buyer": _id(who), "units": _number(units), "kind": kind, "name": name}
    return None


def _about_things(words: list[str]) -> tuple[str, Json] | None:
    match words:
        case ["announce" | "award" as action, text]:
            return action, {"text": text}
        case ["pin", at, text]:
            return "pin", {"at": at, "text": text}
        case ["explore", at, kind]:
            return "explore", {"at": at, "kind": kind}
        case ["roll", table]:
            return "roll", {"dice_or_table": table}
        case ["shuffle", name]:
            return "shuffle", {"name": name}
        case ["rest", kind]:
            return "rest", {"kind": kind}
        case ["loot", units, kind]:
            return "loot", {"units": _number(units), "kind": kind}
        case ["encounter", then, text]:
            return "encounter", {"then": then, "text": text}
        case ["add", kind, "as", name]:
            return "add", {"kind": kind, "called": name}
        case ["add", kind, "ally"]:
            return "add", {"kind": kind, "side": "party"}
        case ["set", "party", setting]:
            return "set party", {"vehicle": setting.removeprefix("vehicle=")}
    return None
