// The rules of draughts, in English. lessons.ts has the positions that the captions speak of.

export const words = {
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
  givingAway: {
    title: "The aim",
    text: [
      "Be the first to have no move: give all your pieces away, or let the rest be blocked.",
      "The moves are those of Russian draughts. Each side has 12 men, which step diagonally forward, and White begins. Of several captures you may choose any.",
    ],
    caption: "Either step wins, as Black must take the last man.",
  },
  giveawayKings: {
    text: [
      "A man that reaches the far row is crowned, even in mid-capture. A king moves any distance along a diagonal and must capture from afar, so it is easy to feed.",
      "The game is drawn by agreement, when a position comes a third time, or when only kings have moved, and taken nothing, for 15 moves each.",
    ],
  },
};
