"""Small things that every layer may use. They know nothing of campaigns."""
