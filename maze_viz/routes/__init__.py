"""Routes through bonuses and waypoints, the exact optimum, the verdict and path notations."""
