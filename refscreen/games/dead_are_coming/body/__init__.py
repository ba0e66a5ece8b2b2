"""What befalls one creature: saves, harm, stress, morale and death."""
