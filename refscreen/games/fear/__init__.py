"""The Fear Test of All Flesh Must Be Eaten: a module that any game can list."""
