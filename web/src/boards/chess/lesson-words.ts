// The rules of chess, in English. lessons.ts has the positions that the captions speak of.

export const words = {
  aim: {
    title: "The aim",
    text: [
      "White moves first, and then the sides take turns. A piece captures by moving onto an enemy’s square.",
      "The columns are files, a to h, and the rows are ranks, 1 to 8, so each square has a name such as e4.",
      "A king under attack is in check, and must get out of it at once. If it cannot, that is checkmate, and the game is lost. No move may leave your own king in check.",
    ],
    caption: "Checkmate: the bishop guards the queen.",
  },
  pieces: {
    title: "The pieces",
    text: [
      "The rook moves along ranks and files, the bishop along diagonals, and the queen along both, as far as the way is clear. The king takes one step in any direction.",
      "The knight goes two squares one way and one to the side, and is the only piece that jumps.",
    ],
    caption: "Where the knight can go.",
  },
  pawns: {
    title: "Pawns",
    text: [
      "A pawn steps straight ahead, by two squares from its start if you wish, and captures one step diagonally ahead. On the last rank it becomes a queen, rook, bishop or knight.",
      "A pawn that has just gone two squares can be taken as if it had gone one, on the next move only. This is en passant.",
    ],
    caption: "The black pawn has just gone two squares, and can be taken in passing.",
  },
  castling: {
    title: "Castling",
    text: [
      "Move the king two squares towards a rook, and the rook hops over it. Neither may have moved before, the squares between must be empty, and the king may not leave, cross or land on an attacked square. You can also castle by putting the king on its rook.",
      "In Chess960 the back rank is shuffled. To castle there, move the king onto its rook. They end where they would in standard chess: on the g and f files, or on c and d.",
    ],
    caption: "The king can castle on either side.",
  },
  draws: {
    title: "Draws",
    text: [
      "The game is drawn by agreement, by stalemate, when neither side has enough to mate, when a position comes a third time, or after fifty moves each without a capture or a pawn’s move.",
      "If your time runs out you lose, unless your opponent could never mate.",
    ],
    caption: "Stalemate: Black is not in check, and has no move.",
  },
};
