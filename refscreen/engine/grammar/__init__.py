"""Reads the arguments of one action from words. It knows no game; `text` finds the action."""
