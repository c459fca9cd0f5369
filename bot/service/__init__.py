"""Runs the game for any front end: applies the inbox, keeps deadlines, and empties the outbox."""
