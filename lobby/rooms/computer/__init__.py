"""The computer as a player: when it is its turn, and the processes in which it thinks."""
