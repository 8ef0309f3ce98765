"""The searches under the standard rules, tuned for grids.

This package is only about speed; to learn the algorithms, read `search/`. Its loops report the very facts that those
do, which a property test checks, but in batches of plain numbers and without making nodes.
"""
