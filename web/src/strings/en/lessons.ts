// The rules of the four games, in English. Each board has the positions that the captions speak of.

export const lessons = {
  chess: {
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
  },
  backgammon: {
    aim: {
      title: "The aim",
      text: [
        "The 24 triangles are called points, and each side numbers them for itself: your 24 is your opponent’s 1. You always move from higher numbers to lower, so the two sides go opposite ways.",
        "Bring your fifteen checkers round to your home, points 1 to 6, and then bear them off. The first to bear off all fifteen wins.",
        "Each side throws one die to begin, and the higher plays both. A tie is thrown again. After that you take turns, with two dice each.",
      ],
      caption: "The start, with White’s numbers. White follows the arrow, to its home at the bottom right.",
    },
    moving: {
      title: "Moving",
      text: [
        "Each die moves one checker by that many points, and one checker may use both. Two equal dice are played four times. You cannot land where two or more enemy checkers stand.",
        "You must play both dice if you can, and the higher if only one can be played. With no move at all, your turn passes.",
        "One step from a point to the next is a pip. The pips beside your name are all that you still need to bear off: 167 at the start, and the side with fewer leads the race.",
      ],
      caption: "With 3-1, two checkers can meet on the 5 point.",
    },
    hitting: {
      title: "Hitting",
      text: [
        "Land on a lone enemy checker, and it goes to the bar, the ridge down the middle of the board. It must start again from there before its side moves anything else.",
        "It enters in the opponent’s home: a 1 on point 24, a 2 on 23, and so on to a 6 on 19. If both dice are blocked, the turn is lost.",
      ],
      caption: "White is on the bar. The 6 is blocked, so it enters with the 4, on point 21.",
    },
    bearing: {
      title: "Bearing off",
      text: [
        "Once all your checkers are home, a die takes one off the point of its number. A die higher than any of your points takes the rearmost. You may move inside your home instead. If you are hit, that checker must come home again first.",
        "A win is worth 1 point. It is a gammon, worth 2, if the loser has borne off nothing, and a backgammon, worth 3, if they also have a checker on the bar or in your home.",
      ],
      caption: "The 6 takes a checker off the 5 point.",
    },
    cube: {
      title: "The cube",
      text: [
        "A match goes on until one side has the agreed score. Each game starts at a stake of 1, with the cube showing 64, and you may double the stake before you roll. Your opponent drops and loses the present stake, or takes, and then only they may double next. A gammon or a backgammon multiplies the stake.",
        "When a side first comes within one point of the match, one game is played without the cube: the Crawford game. The cube is also dead, so that you cannot double, when the present stake would already win you the match. That is why a single game has no doubling.",
      ],
      caption: "White has taken a double, and owns the cube at 2.",
    },
  },
  draughts: {
    aim: {
      title: "The aim",
      text: [
        "Take all your opponent’s pieces, or leave them without a move. Only the dark squares are used, and a man steps diagonally forward.",
        "The pieces start as men, 12 a side, or 20 on the large board. White begins, except in English draughts.",
      ],
      caption: "A man’s two steps.",
    },
    capturing: {
      title: "Capturing",
      text: [
        "Jump over a neighbouring enemy piece to the empty square behind it, forward or backward. A capture is compulsory, and goes on for as long as it can.",
        "The pieces come off when the move ends, and none can be jumped twice.",
      ],
      caption: "One move takes three men.",
    },
    kings: {
      title: "Kings",
      text: [
        "A man that reaches the far row is crowned. A king moves any distance along a diagonal, and captures from afar. If it can go on capturing, it must land where it can.",
        "The game is drawn by agreement, when a position comes a third time, or when only kings have moved, and taken nothing, for 15 moves each: 25 in International and 40 in English. Except in English, some endings with few pieces have a limit of their own, such as 5 moves each for two kings against one.",
      ],
      caption: "The king takes the man, and may stop on any square beyond.",
    },
    kinds: {
      title: "Four kinds",
      text: [
        "Russian: choose any capture. A man that touches the far row in mid-capture goes on as a king.",
        "International, on 100 squares, and Brazilian, on 64: you must take the most pieces, and a man is crowned only if it stops on the far row.",
        "English: choose any capture, but men capture only forward, and a move ends when a man is crowned. A king takes one step at a time, in any diagonal direction.",
      ],
      caption: "The international board.",
    },
  },
  dominoes: {
    aim: {
      title: "The aim",
      text: [
        "Be the first to lay all your tiles. The set has 28, from 0-0 to 6-6. Two players or two teams get seven each, and three or four players get five. The rest lie face down as the stock.",
        "Everybody draws a tile for the first lead, which goes to the highest double, or else the heaviest tile. After that the winner of a hand leads the next. After a tie, the lead moves on by one seat.",
      ],
      caption: "The first tile opens two ends.",
    },
    laying: {
      title: "Laying",
      text: [
        "In turn, add a tile to either end of the line, so that the halves that touch are equal. Doubles lie crosswise.",
        "If nothing fits, draw from the stock until something does, and pass once it is empty. In the block game nobody draws.",
      ],
      caption: "The next tile needs a 2 or a 4.",
    },
    scoring: {
      title: "Scoring",
      text: [
        "Whoever goes out scores the pips left in the opponents’ hands. Pips are the dots on the tiles.",
        "If nobody can play, the hand is blocked. Whoever holds the fewest pips wins it, and scores all the pips in the opponents’ hands, with nothing taken off for their own: 5 against 12 scores 12. A tie for the fewest scores nothing.",
        "Partners sit opposite each other, add their pips together and share a score. A match goes on until somebody reaches its target. If one of three or four single players leaves, their tiles are played for them and the others finish.",
      ],
      caption: "Blocked: both ends are 6, and all seven sixes are down.",
    },
  },
};
