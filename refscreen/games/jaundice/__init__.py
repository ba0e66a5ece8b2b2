"""Jaundice Zombie Builder 4.0."""
