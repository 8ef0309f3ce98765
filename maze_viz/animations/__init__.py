"""What the stage can play: a search, a race, a generator or a still world. Each gives a scene for any step."""
