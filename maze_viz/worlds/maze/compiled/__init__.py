"""The hottest loops on large mazes, compiled by Numba.

This package is only about speed. Without Numba, plain loops give the same results, which property tests check. Ask
`loader.is_worth_it` before importing a module here that imports Numba.
"""
