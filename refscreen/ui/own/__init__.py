"""What the editors of tables, creatures and gear share: where a thing is kept, and moving it."""
