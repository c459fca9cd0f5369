"""The table: the page, its sockets, and who may see what."""
