"""The archive: finished streams in SQL.

Importing SQLAlchemy takes as long as all the rest of a start, so only `sql/` does, and `Archive` imports that
when it first needs the database.
"""
