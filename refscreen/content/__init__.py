"""Random tables and other game data: their YAML files, their numbers, and rolling on them."""
