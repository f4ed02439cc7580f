"""Frames, connections, HTTP, settings and the command line."""
