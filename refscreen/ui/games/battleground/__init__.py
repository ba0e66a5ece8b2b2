"""The panels of Battleground Weird WWII: Zombies."""
