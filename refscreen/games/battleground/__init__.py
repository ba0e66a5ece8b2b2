"""Battleground Weird WWII: Zombies, as an aid beside a miniatures table."""
