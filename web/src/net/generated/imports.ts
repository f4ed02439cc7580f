// What `POST /api/import` takes and answers.
// Written by `python -m scripts.frames` from protocol/imports.py. Do not edit.

export interface SkippedGame {
  /** Its place in the file, from 1. */
  game: number;
  key: string;
  message: string;
  details: Record<string, number | string>;
  /** The move at fault, as the file numbers and spells it. */
  move?: string | null;
  /** The game of a match that has the fault. */
  part?: number | null;
}

export interface ImportedGames {
  /** In the file's order. */
  rooms: string[];
  skipped: SkippedGame[];
}
