"""What people write, in any of our languages, brought down to numbers and signs."""
