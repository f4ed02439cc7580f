"""Tournaments, as pure functions: who may enter, who meets whom, and how the results rank them."""
