"""What the games share in writing files for other programs, and in reading them."""
