"""The one search: of pages, people, hexes, rules, tables, actions and the log."""
