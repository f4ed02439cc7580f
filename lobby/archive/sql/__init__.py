"""The schema, its migrations and the queries. Each is the same for SQLite and PostgreSQL."""
