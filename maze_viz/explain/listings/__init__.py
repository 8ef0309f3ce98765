"""Each algorithm as the few lines that the inspector shows, under the rules in force.

Followed literally, a listing gives exactly the run; a test executes them to prove it. Each line names the facts that
show that it ran in a step: an event, an event with its reason, one of the moments that `pseudocode` gives,
or the name of a phase.
"""
