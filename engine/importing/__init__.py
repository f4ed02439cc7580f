"""Reads the games in a file that another program wrote: first into pieces, and then each piece by itself."""
