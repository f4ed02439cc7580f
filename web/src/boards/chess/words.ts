// The words of chess, in English.

import { list } from "../../strings/grammar";

export const words = {
  title: "Chess",
  seats: ["White", "Black"],
  board: "Chess board",
  variants: { standard: "Standard", chess960: "Chess960" },
  luck: {
    start: "The start",
    checked: (number: number) => `The start is position ${number} of the 960, as the secret gives.`,
  },
  paces: { bullet: "Bullet", blitz: "Blitz", rapid: "Rapid", leisure: "At leisure" },
  promotion: "Promote the pawn to",
  pieces: { king: "King", queen: "Queen", knight: "Knight", rook: "Rook", bishop: "Bishop", pawn: "Pawn" },
  spoken: {
    "O-O-O": "castles long",
    "O-O": "castles short",
    x: "takes",
    "=": "becomes",
    "+": "check",
    "#": "mate",
  },
  ahead: (pieces: string[]) => `Has taken: ${list(pieces)}`,
};
