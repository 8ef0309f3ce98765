"""A generator's work, recorded and explained."""
