"""The computer's levels. A number only names a level: 1 to 3 came first, and kept theirs."""

BEGINNER, EASY, MEDIUM, CLUB, STRONG, MASTER = LEVELS = (4, 1, 2, 5, 3, 6)
"""The weakest first."""
NAMED = {BEGINNER: "beginner", CLUB: "club", MASTER: "master"}
"""The levels that came with stored format 2. They go by a word, as their numbers would mislead."""
