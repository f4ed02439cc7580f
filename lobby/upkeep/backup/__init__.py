"""Backups: all that must be kept, as a file that is the same for every kind and version of Redis."""
