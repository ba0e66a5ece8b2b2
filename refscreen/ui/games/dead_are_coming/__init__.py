"""The panels and dialogs of The Dead Are Coming."""
