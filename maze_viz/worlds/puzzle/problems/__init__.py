"""The puzzles, each written as a student would write it. `docs/problems.md` explains the members.

A move is (state, cost, name), and one that would change nothing is left out. Where every move can be undone at the same
cost, a state's predecessors are its successors.
"""
