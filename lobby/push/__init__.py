"""Web Push: reaches a player who has no page in sight, through the push service of their browser."""
