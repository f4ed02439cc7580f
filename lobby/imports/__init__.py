"""Games from elsewhere. Each becomes a finished private room, which only its owner finds in a list."""
