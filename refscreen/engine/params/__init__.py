"""The kinds of argument that a rule can take, and how its signature declares them."""
