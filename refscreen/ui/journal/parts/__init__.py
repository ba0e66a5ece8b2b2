"""What each kind of page shows between its title and its texts."""
