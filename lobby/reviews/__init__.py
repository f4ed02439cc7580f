"""Reviews of finished games: their queue, the process that makes them, and where they are kept."""
