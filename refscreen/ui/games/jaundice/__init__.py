"""The panel and dialog of Jaundice Zombie Builder."""
