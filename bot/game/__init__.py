"""The rules of play, without I/O. `rules.apply` is the one way in."""
