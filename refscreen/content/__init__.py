"""Game data read from YAML files."""
