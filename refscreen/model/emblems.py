"""The emblems and colours that a face can have, and the words that each emblem suits."""

import re
from functools import lru_cache

PEOPLE = {
    "person": "extra civilian someone",
    "cowled": "stranger shape figure shadow silhouette something",
    "hoodie": "teen teenager youth",
    "hood": "scout",
    "billed-cap": "trucker coach",
    "winter-hat": "beanie",
    "outback-hat": "ranger hunter",
    "fedora": "detective agent",
    "sunglasses": "bodyguard",
    "spectacles": "librarian scholar professor glasses",
    "flower-hat": "girl lady granny grandma gardener",
    "baby-face": "baby child kid boy",
    "mustache": "gentleman mayor",
    "eyepatch": "veteran",
    "bandit": "bandit raider outlaw cowboy",
    "balaclava": "burglar thief looter",
    "gas-mask": "firefighter fireman",
    "hazmat-suit": "scientist chemist",
    "doctor-face": "doctor dr surgeon vet",
    "nurse-female": "nurse",
    "nurse-male": "orderly",
    "police-officer-head": "police enforcer cop sheriff guard",
    "mining-helmet": "engineer miner builder",
    "full-motorcycle-helmet": "biker courier",
    "captain-hat-profile": "captain officer sergeant lieutenant pilot driver",
    "brodie-helmet": "soldier private corporal",
    "stahlhelm": "soldier trooper",
    "cook": "cook chef",
    "farmer": "farmer farmhand",
    "clown": "clown jester",
    "luchador": "wrestler",
    "prisoner": "prisoner inmate convict",
    "monk-face": "monk priest vicar preacher",
    "nun-face": "nun sister",
    "kenku-head": "cultist zealot",
    "warlord-helmet": "warlord chief boss",
    "jason-mask": "killer cannibal",
    "ninja-head": "ninja avenger",
    "spy": "spy opportunist",
    "shrug": "lost",
    "hiking": "hiker wanderer traveller",
}
THINGS = {
    "backpack": "scavenger",
    "graduate-cap": "student",
    "teacher": "teacher tutor",
    "top-hat": "magician",
    "three-leaves": "hippie herbalist",
    "hand-saw": "carpenter",
    "pizza-slice": "pizza delivery",
    "beer-stein": "bartender brewer",
    "fishing-pole": "fisher fisherman",
    "monkey-wrench": "mechanic plumber millwright",
    "power-lightning": "electrician",
    "chainsaw": "lumberjack",
    "city-car": "taxi driver",
    "trash-can": "garbage janitor",
    "pencil-brush": "artist painter",
    "tie": "sales lawyer manager clerk",
    "cargo-crate": "dock docker",
    "envelope": "mail postman",
    "compass": "guide sailor",
    "newspaper": "journalist reporter writer",
    "coins": "tax trader merchant banker",
    "guitar": "musician singer",
    "bread": "baker",
    "boxing-glove": "boxer",
    "soccer-ball": "soccer athlete football",
    "syringe": "paramedic medic",
    "walkie-talkie": "radio",
    "crowbar": "repo",
    "fire-axe": "woodcutter",
    "baseball-bat": "thug",
    "crossbow": "archer",
    "revolver": "gunslinger",
    "lee-enfield": "soldier rifle sniper",
    "paw-print": "animal beast",
}
DEAD = {
    "shambling-zombie": "zombie undead",
    "raise-zombie": "risen",
    "run": "runner",
    "rock-golem": "hulk brute giant",
    "vomiting": "spitter",
    "poison-gas": "toxic",
    "fat": "exploding bloater",
    "infested-mass": "mass blob",
    "crowned-skull": "master",
    "half-body-crawling": "crawler",
    "half-dead": "ghoul",
    "skeleton": "skeleton bones",
    "screaming": "screamer",
    "body-swapping": "pair twins",
}
BEASTS = {
    "sitting-dog": "dog puppy",
    "labrador-head": "dog",
    "hound": "hound dog",
    "wolf-head": "wolf coyote",
    "elephant": "elephant",
    "horse-head": "horse pony mule",
    "cow": "cow bull cattle",
    "pig": "pig boar hog",
    "rat": "rat vermin",
    "raven": "raven crow bird",
    "cat": "cat",
    "bear-head": "bear",
    "monkey": "monkey ape zookeeper",
}
CROWDS = {
    "three-friends": "band gang",
    "village": "village community",
    "apc": "vehicle",
    "tank": "tank",
    "truck": "truck lorry",
}
EMBLEMS = PEOPLE | THINGS | DEAD | BEASTS | CROWDS
"""Each one's name, which is that of its file in `resources/emblems`, and its words."""
PLAIN = (
    "cowled",
    "hoodie",
    "hood",
    "billed-cap",
    "winter-hat",
    "outback-hat",
    "fedora",
    "sunglasses",
    "spectacles",
    "eyepatch",
    "backpack",
    "hiking",
)
"""Those that could be anyone's."""
ZOMBIE = "shambling-zombie"
RISEN = "raise-zombie"

COLOURS = {
    "violet": "#b79af0",
    "sky": "#6cc0e5",
    "gold": "#f0c560",
    "red": "#f47a6c",
    "teal": "#4fd6b4",
    "pink": "#f59ad8",
    "white": "#e6e2d6",
    "orange": "#f5a04a",
    "blue": "#7d9bff",
    "tan": "#c4a484",
    "grey": "#a3abb0",
    "green": "#9cc46b",
}
"""All are light, since a face is drawn on a dark ground."""
BOLD_COLOURS = ("violet", "sky", "gold", "red", "teal", "pink", "white")
"""Those that are easiest to tell apart, and so are given out first."""
ZOMBIE_COLOUR = "green"

_WORDS = {name: frozenset(words.split()) for name, words in EMBLEMS.items()}


@lru_cache(maxsize=1024)
def suiting(text: str) -> tuple[str, ...]:
    """The emblems that suit a name or a background, with those for its earlier words first."""
    words = re.findall(r"\w+", text.casefold())
    return tuple(name for word in words for name in EMBLEMS if word in _WORDS[name])


def found_by(typed: str) -> list[str]:
    """The emblems whose name or words hold all that is typed."""
    parts = typed.casefold().split()
    return [
        name for name, words in EMBLEMS.items() if all(each in f"{name} {words}" for each in parts)
    ]


def is_personal(emblem: str) -> bool:
    """Whether it stands for a living person, and not for a zombie, a beast or a crowd."""
    return emblem in PEOPLE or emblem in THINGS
