"""How players find each other: seeks, tables, invitations and the lobby's feed."""
