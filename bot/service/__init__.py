"""Stores requests as they come, and applies those that are due."""
