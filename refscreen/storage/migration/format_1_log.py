"""Upgrades format 1's log entries.

Format 1 kept the players' words as a second list of parts, and searched them for the names of
secret conditions each time that they were shown. Here that search is made once, and its findings
become data, so that what was withheld stays withheld. The words that it tagged as a headline
become events. Of its other entries, the data does not tell what happened.
"""

import re
from typing import Any

from refscreen.storage.migration.format_1_offers import upgraded_offer

Json = dict[str, Any]

_COULD_BE_MADE_SECRET = {
    "the-dead-are-coming": (
        "Battered|Berserk|Blind|Bonding|Broken|Burning|Dead|Deaf|Deprived|Disfigured|"
        "Dispersed|Distrustful|Encumbered|Engulfed|Enraged|Exhausted|Faint|Fleeing|"
        "Flight|Hallucinating|Held|Hobbled|Humiliated|Injured|Maimed|Mortal Wound|"
        "Nauseated|Organ Wound|Paralyzed|Phobia|Physical Reaction|Routed|Shaken|Shakes|"
        "Steeled|Total Hysterics|Transfixed|Unconscious|Unfocused|Winded"
    ),
    "jaundice": (
        "Bleedout|Dead|Down|Faint|Flight|Hungry|Paralyzed|Permanent Damage|"
        "Physical Reaction|Rested|Shakes|Sleeping|Total Hysterics|Turned"
    ),
    "battleground": (
        "Broken|Dead|Destroyed|Devoured|Faint|Feeding|Flight|Heavy Wound|Immobile|"
        "Light Wound|Locked|Paralyzed|Physical Reaction|Prone|Shakes|Total Hysterics|"
        "Wary"
    ),
}
"""The conditions that each game had as public. Lines about the rest never had public words."""
_NOT_DEATHS = ("turns into", "rises as", "destroyed")
_ORDEAL = re.compile(r"(?:Scar|Stressful Event) (\d{1,3}), (.*)", re.DOTALL)
_SCARS = {
    2: "Shaken",
    3: "Hobbled",
    4: "Battered",
    5: "Deprived",
    6: "Organ Wound",
    7: "Disfigured",
    8: "Maimed",
    9: "Deprived",
    10: "Humiliated",
    12: "Mortal Wound",
}
_STRESSFUL_EVENTS = {
    1: "Steeled",
    2: "Unfocused",
    3: "Fleeing",
    4: "Hallucinating",
    5: "Phobia",
    6: "Distrustful",
    7: "Berserk",
    8: "Unconscious",
}
_ORDEALS = {"scar": ("scarred", _SCARS), "stress": ("stressed", _STRESSFUL_EVENTS)}
"""For each tag, the kind of event, and the condition that each row of its table brought."""


def upgraded_entries(game: str, entries: list[Json]) -> list[Json]:
    """One step's log entries, or all of an export's, as format 2 has them."""
    lines: list[list[Json]] = []
    for entry in entries:
        if not (entry["follows"] and lines):
            lines.append([])
        lines[-1].append(entry)
    return [entry for line in lines for entry in _upgraded_line(game, line)]


def _upgraded_line(game: str, old: list[Json]) -> list[Json]:
    """A line that would break off at a colon was withheld whole.

    So its opening now depends on whatever the words after the colon depend on.
    """
    new = [_upgraded_entry(game, entry) for entry in old]
    opening = new[0]
    for at, entry in enumerate(old[:-1]):
        if not (entry["public"] and entry["public"][-1]["text"].endswith(":")):
            continue
        rest = next((each for each in new[at + 1 :] if each["public"]), None)
        if rest is None:
            opening["public"] = False
        else:
            opening["about"] = opening["about"] or rest["about"]
            opening["tells_of"] = sorted({*opening["tells_of"], *rest["tells_of"]})
    return new


def _upgraded_entry(game: str, old: Json) -> Json:
    parts = _marked(old["parts"], old["public"]) if old["public"] else old["parts"]
    tells_of = _conditions_named(game, old["public"])
    offers = [upgraded_offer(each) for each in old["offers"]]
    public = bool(old["public"])
    return old | {
        "parts": [_upgraded_part(each) for each in parts],
        "public": public,
        "tells_of": tells_of,
        "offers": offers,
        "event": _event(old),
        "is_upgraded": True,
    }


def _upgraded_part(old: Json) -> Json:
    """Its tag goes, and a die that did not count says so."""
    kept = {key: value for key, value in old.items() if key != "moment"}
    return kept | {"dropped": bool(old["face"]) and old["tone"] == "quiet"}


def _event(old: Json) -> Json | None:
    """The event for an entry's headline. One that was kept out of public words gets none."""
    headline = next((each for each in old["public"] or old["parts"] if each["moment"]), None)
    if headline is None or not old["about"]:
        return None
    if headline["moment"] in _ORDEALS:
        return _ordeal(headline["moment"], headline["text"]) | {"who": old["about"]}
    return _end(headline["text"]) | {"who": old["about"]}


def _ordeal(tag: str, words: str) -> Json:
    """A Scar or a Stressful Event, from words such as "Scar 3, Hobbled"."""
    kind, conditions = _ORDEALS[tag]
    found = _ORDEAL.fullmatch(words)
    if found is None:
        return {"kind": kind}
    row = int(found[1])
    return {"kind": kind, "row": row, "name": found[2], "condition": conditions.get(row)}


def _end(words: str) -> Json:
    """A death or a turning. Format 1 told the same of it under any alias."""
    if words.startswith("turns into"):
        return {"kind": "turned"}
    if words.startswith("rises as"):
        return {"kind": "turned", "risen_as": words.removeprefix("rises as ")}
    destroyed = words.endswith("destroyed")
    return {
        "kind": "died",
        "destroyed": destroyed,
        "seems_destroyed": destroyed,
        "condition": "Destroyed" if words == "destroyed" else "Dead",
    }


def _marked(parts: list[Json], public: list[Json]) -> list[Json]:
    """The public parts were some of the whole, in the same order. The rest are private."""
    waiting = public[::-1]
    marked = []
    for part in parts:
        told = bool(waiting) and waiting[-1] == part
        if told:
            waiting.pop()
        marked.append(part | {"private": not told})
    return marked


def _conditions_named(game: str, parts: list[Json]) -> list[str]:
    """Those that the words name, and Dead if they have the headline of a death."""
    names = _COULD_BE_MADE_SECRET.get(game, "Dead")
    found: set[str] = set()
    for part in parts:
        mentions = re.findall(rf"\b({names})\b", part["text"], re.IGNORECASE)
        found.update(each.casefold() for each in mentions)
        if part["moment"] == "death" and not part["text"].startswith(_NOT_DEATHS):
            found.add("dead")
    return [name for name in names.split("|") if name.casefold() in found] if found else []
