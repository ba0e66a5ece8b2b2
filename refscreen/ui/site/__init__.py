"""The Site tab: a plan beside the card of one room."""
