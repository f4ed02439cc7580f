// The computer's levels. A number only names a level: 1 to 3 came first, and kept theirs.
// Written by `python -m scripts.frames` from protocol/levels.py. Do not edit.

export {};
