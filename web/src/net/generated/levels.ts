// The computer's levels.
// Written by `python -m scripts.frames` from protocol/levels.py. Do not edit.

export type LevelName = "beginner" | "easy" | "medium" | "club" | "strong" | "master";
