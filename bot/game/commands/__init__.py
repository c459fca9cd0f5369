"""All that can be asked outside a hand: starting games, look-ups, boards and settings."""
