"""Items, Resources, trade and the party's camp."""
