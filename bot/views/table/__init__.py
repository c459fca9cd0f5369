"""Games as the table shows them, in a browser."""
