"""Tables, queries and migrations. The same code serves SQLite and PostgreSQL."""
