"""Tournaments: each a stream of its own, whose boards are rooms."""
