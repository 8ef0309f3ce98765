"""The methods that need a grid: two walkers and a genetic algorithm."""
