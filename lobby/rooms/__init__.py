"""A room is a log in Redis, and a node is only a cache of it."""
