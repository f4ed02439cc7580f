"""Backup, restore, erasure and migrations. Each walks the features."""
