"""The Dead Are Coming, by Diogo Nogueira."""
