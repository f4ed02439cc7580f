"""How players find each other: seeks, open tables and the lobby's feed."""
