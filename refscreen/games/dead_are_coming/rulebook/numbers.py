"""The house rules: all that a table may change about this game."""

from typing import Annotated, Literal

from refscreen.content.settings import Setting, Settings

Die = Literal["d4", "d6", "d8", "d10", "d12", "d20"]

_SUPPLIES = "Supplies"
_HARM = "Harm"
_FOES = "Zombies and other foes"
_TIME = "Rest"
_TRAVEL = "Travel and encounters"
_GEAR = "Gear"


class Numbers(Settings, frozen=True):
    """The numbers, switches and readings. The defaults are the book's, or our reading of it."""

    rations: Annotated[
        bool,
        Setting(
            "Rations", "Everyone needs Food and Water, and is Deprived without them.", _SUPPLIES
        ),
    ] = True
    ration_days: Annotated[
        int,
        Setting(
            "Days a ration lasts",
            "A ration is eaten at every so many dawns.",
            _SUPPLIES,
            low=1,
            high=30,
            needs="rations",
        ),
    ] = 1
    thirst_days: Annotated[
        int,
        Setting(
            "Days of thirst",
            "The day without Water on which damage starts.",
            _SUPPLIES,
            low=1,
            high=60,
            needs="rations",
        ),
    ] = 3
    hunger_days: Annotated[
        int,
        Setting(
            "Days of hunger",
            "The day without Food on which damage starts.",
            _SUPPLIES,
            low=1,
            high=60,
            needs="rations",
        ),
    ] = 6
    allies_eat: Annotated[
        bool,
        Setting(
            "Allies eat",
            "Allies eat at dawn too, from what they carry.",
            _SUPPLIES,
            ours=True,
            needs="rations",
        ),
    ] = False
    bullets: Annotated[
        bool,
        Setting("Bullets run out", "A burst, or a 1 on a gun's die, spends Bullets.", _SUPPLIES),
    ] = True
    fuel: Annotated[
        bool, Setting("Fuel runs out", "Vehicles and generators burn Fuel.", _SUPPLIES)
    ] = True
    upkeep: Annotated[
        bool, Setting("Upkeep", "Bands and communities use up Resources each week.", _SUPPLIES)
    ] = True
    foraging: Annotated[
        bool, Setting("Foraging", "The party can spend a watch looking for Resources.", _SUPPLIES)
    ] = True
    forage_die: Annotated[
        Die,
        Setting(
            "Resources foraged", "The die that each forager rolls.", _SUPPLIES, needs="foraging"
        ),
    ] = "d6"
    loss_die: Annotated[
        Die,
        Setting(
            "Resources lost",
            "The die for Resources that a failed save costs.",
            _SUPPLIES,
            ours=True,
        ),
    ] = "d6"
    critical_damage: Annotated[
        bool,
        Setting("Critical Damage", "A loss of STR calls for a save, or the victim is down.", _HARM),
    ] = True
    critical_save: Annotated[
        Literal["after", "before"],
        Setting(
            "STR for that save",
            "It is against the STR after the loss, or before it.",
            _HARM,
            ours=True,
            needs="critical_damage",
        ),
    ] = "after"
    bleeding: Annotated[
        bool, Setting("Bleeding to death", "The Injured die unless they are treated.", _HARM)
    ] = True
    bleed_turns: Annotated[
        int,
        Setting(
            "Turns to bleed",
            "How long the Injured last untreated.",
            _HARM,
            low=1,
            high=144,
            needs="bleeding",
        ),
    ] = 6
    scars: Annotated[
        bool,
        Setting("Scars", "An attack that leaves a survivor on exactly 0 HP gives a Scar.", _HARM),
    ] = True
    scar_row: Annotated[
        Literal["die", "damage"],
        Setting(
            "A Scar's row",
            "It is the die as rolled, or the damage that got past Defense.",
            _HARM,
            ours=True,
            needs="scars",
        ),
    ] = "die"
    fixed_dice: Annotated[
        bool,
        Setting(
            "Always d12 and d4",
            "Enhanced is d12 and impaired d4, even for a bigger or a smaller weapon.",
            _HARM,
            ours=True,
        ),
    ] = False
    stress: Annotated[
        bool,
        Setting(
            "Stress", "Horrors cost WIL, and a Stressful Event comes when none is left.", _HARM
        ),
    ] = True
    infection: Annotated[
        bool,
        Setting(
            "Infection", "A zombie's wounds infect, and the Infected save each dawn or turn.", _FOES
        ),
    ] = True
    infection_failures: Annotated[
        int,
        Setting(
            "Failures to turn",
            "The failed dawn saves after which the Infected turn.",
            _FOES,
            low=1,
            high=20,
            needs="infection",
        ),
    ] = 3
    infected_by: Annotated[
        Literal["attacks", "bites"],
        Setting(
            "What infects",
            "Any attack by a zombie can, or only a bite or a bare die.",
            _FOES,
            needs="infection",
        ),
    ] = "attacks"
    exploding: Annotated[
        bool,
        Setting(
            "Exploding dice", "Damage dice against a zombie roll again on their top face.", _FOES
        ),
    ] = True
    mutations: Annotated[
        bool, Setting("Mutations", "A zombie's menu offers the twelve mutations.", _FOES)
    ] = True
    escorts: Annotated[
        bool, Setting("Escorts", "A leader comes with the escort that its stat block gives.", _FOES)
    ] = True
    morale: Annotated[
        bool,
        Setting(
            "Morale", "Foes, followers and groups test their nerve when things go badly.", _FOES
        ),
    ] = True
    outmatched_by: Annotated[
        int,
        Setting(
            "Outmatched",
            "The enemy tests morale if it starts outnumbered by so many to one.",
            _FOES,
            low=2,
            high=10,
            ours=True,
            needs="morale",
        ),
    ] = 2
    exhaustion: Annotated[
        bool,
        Setting("Exhaustion", "Lack of sleep and bad weather make survivors Exhausted.", _TIME),
    ] = True
    exhaustion_hours: Annotated[
        int,
        Setting(
            "Hours awake",
            "How long someone goes without a Long Rest before they are Exhausted.",
            _TIME,
            low=6,
            high=336,
            needs="exhaustion",
        ),
    ] = 48
    safe_nights: Annotated[
        bool,
        Setting(
            "Safe nights heal",
            "Each day somewhere safe heals as a Long Rest does.",
            _TIME,
            ours=True,
        ),
    ] = True
    fights_spoil_rests: Annotated[
        bool,
        Setting(
            "Fights spoil rests", "An interrupted rest starts over after a fight.", _TIME, ours=True
        ),
    ] = True
    personal_item: Annotated[
        Literal["survivors", "followers", "nobody"],
        Setting(
            "Who needs a Personal Item",
            "To regain WIL: the players' survivors, their followers too, or nobody.",
            _TIME,
            ours=True,
        ),
    ] = "survivors"
    encounters: Annotated[
        bool,
        Setting(
            "Random encounters",
            "Time in the open and loud noises call for encounter checks.",
            _TRAVEL,
        ),
    ] = True
    encounter_turns: Annotated[
        int,
        Setting(
            "Turns between checks",
            "The turns of exploring from one encounter check to the next.",
            _TRAVEL,
            low=1,
            high=144,
            needs="encounters",
        ),
    ] = 6
    encounter_on: Annotated[
        int,
        Setting(
            "An encounter on",
            "The highest face of the d6 that is an encounter; the next is an omen.",
            _TRAVEL,
            low=1,
            high=6,
            needs="encounters",
        ),
    ] = 1
    noise_checks: Annotated[
        bool,
        Setting(
            "Noise draws a check",
            "Gunfire, a howl or a forced door calls for an encounter check.",
            _TRAVEL,
            needs="encounters",
        ),
    ] = True
    fight_turns_count: Annotated[
        bool,
        Setting(
            "Fights count",
            "A fight's turns bring the next encounter check nearer.",
            _TRAVEL,
            ours=True,
            needs="encounters",
        ),
    ] = True
    daily_weather: Annotated[
        bool,
        Setting(
            "Daily weather",
            "The weather is rolled at each dawn, and does not wait for you to set it.",
            _TRAVEL,
        ),
    ] = True
    weather_saves: Annotated[
        bool,
        Setting(
            "Weather saves",
            "Each watch of travel in dangerous weather calls for a STR save.",
            _TRAVEL,
        ),
    ] = True
    weather_cost: Annotated[
        Literal["exhausted", "ask"],
        Setting(
            "A failed weather save",
            "It makes a survivor Exhausted, or the log offers the consequences.",
            _TRAVEL,
            ours=True,
            needs="weather_saves",
        ),
    ] = "exhausted"
    vehicles_shelter: Annotated[
        bool,
        Setting(
            "Vehicles shelter",
            "A closed vehicle spares the weather save.",
            _TRAVEL,
            ours=True,
            needs="weather_saves",
        ),
    ] = True
    hex_miles: Annotated[
        int,
        Setting(
            "Miles across a hex",
            "Walking is 12 miles a watch, whatever the size of a hex.",
            _TRAVEL,
            low=1,
            high=120,
        ),
    ] = 12
    roads: Annotated[
        bool, Setting("Roads help", "A road makes rough ground normal.", _TRAVEL, ours=True)
    ] = True
    scout_miles: Annotated[
        int,
        Setting(
            "Miles that scouts cover",
            "How far a community's scouts range for each day out.",
            _TRAVEL,
            low=1,
            high=240,
            ours=True,
        ),
    ] = 36
    encumbrance: Annotated[
        bool,
        Setting(
            "Encumbrance", "A survivor who carries more than their slots is Encumbered.", _GEAR
        ),
    ] = True
    extra_slots: Annotated[
        int,
        Setting("Slots in a backpack", "What a backpack holds, beyond STR.", _GEAR, low=0, high=30),
    ] = 5
    fetching: Annotated[
        bool,
        Setting(
            "Fetching", "In a fight, a stowed item takes an action and a roll to get out.", _GEAR
        ),
    ] = True
    wear: Annotated[
        bool, Setting("Wear", "A 20 on a save marks the item that was used.", _GEAR)
    ] = True
    lights: Annotated[
        bool,
        Setting("Lights", "A light can be lit, and burns down on the clock.", _GEAR, ours=True),
    ] = True
    grenade_turns: Annotated[
        int,
        Setting(
            "Turns a grenade lasts",
            "How long smoke, noise and a flash blind or deafen.",
            _GEAR,
            low=1,
            high=36,
            ours=True,
        ),
    ] = 1

    def first_day_of_harm(self, ration: str) -> int:
        """The day without "food" or "water" on which damage starts."""
        return self.hunger_days if ration == "food" else self.thirst_days

    def uses_up(self, resource: str) -> bool:
        """Whether the rules consume a Resource. One that they do not is still money."""
        return {"bullets": self.bullets, "fuel": self.fuel}.get(resource, self.rations)

    def failures_that_count(self, failures: int) -> int:
        """Those of someone Infected. With more than it now takes, they turn at the next."""
        return min(failures, self.infection_failures - 1)

    @property
    def checks_for_noise(self) -> bool:
        """Whether a loud noise calls for an encounter check."""
        return self.encounters and self.noise_checks

    @property
    def weather_exhausts(self) -> bool:
        """Whether a failed weather save makes someone Exhausted, with nothing asked."""
        return self.exhaustion and self.weather_cost == "exhausted"
