"""Alembic runs this file. `database.py` gives it a connection that holds the lock for migrating."""

from alembic import context

context.configure(connection=context.config.attributes["connection"], transactional_ddl=True)
context.run_migrations()
