"""Past games: a player's history over both stores, and the work that takes finished games to the archive."""
