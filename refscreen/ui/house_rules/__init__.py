"""The page of house rules, and the dialogs for saved sets of them."""
