"""Runs: hands for one person. `flow` and `moves` are the engine; the rest are modes."""
