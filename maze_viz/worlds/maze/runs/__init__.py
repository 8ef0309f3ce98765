"""A search of a maze, with its plan for any bonuses and waypoints."""
