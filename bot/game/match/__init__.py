"""Matches: hands shared by a group. `flow` and `moves` are the engine; the rest are modes."""
