"""A run in words: sentences, listings, guarantees, trace tables, the search tree and questions."""
