"""A world, a method and a plan put together, and the verdict on the result."""
