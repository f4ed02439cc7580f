"""What people ask of the engines: reviews of finished games, analysis of a position, and hints."""
