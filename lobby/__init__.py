"""Rooms, pairing and players, and all that they keep in Redis."""
