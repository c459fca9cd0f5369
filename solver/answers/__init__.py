"""Reading an answer as people write it, and judging it."""
