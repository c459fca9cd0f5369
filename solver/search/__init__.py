"""The exact search: the values that cards can make, and the ways to a target."""
