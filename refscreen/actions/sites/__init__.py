"""Sites: making them, drawing them, and exploring them room by room."""
