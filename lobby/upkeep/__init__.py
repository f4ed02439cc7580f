"""What is done to all the stored data at once: migrations."""
