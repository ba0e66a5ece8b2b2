"""What going without food leaves behind, for the rules of meals, rolls and healing."""

from refscreen.model.state import State


class Hunger(State, frozen=True):
    """The days since their last meal, and the whole wounds that only eating will heal."""

    name = "missed_meals"

    days: int = 0
    wounds: int = 0
