"""Closing an account: settling what the player has left unfinished, and erasing them from both stores."""
