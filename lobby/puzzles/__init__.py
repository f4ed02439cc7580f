"""Puzzles: those that the package ships, those made from this server's games, and who has tried which."""
