// The rules of long nardy, in English. long-lessons.ts has the positions that the captions speak of.

export const words = {
  aim: {
    title: "The aim",
    text: [
      "The 24 triangles are called points, and each side numbers them for itself. Your fifteen checkers start on your point 24, the head. Both sides run the same way round, so your opponent’s head is your point 12.",
      "Bring all fifteen round to your home, points 1 to 6, and then bear them off. The first to do so wins.",
      "Each side throws one die to begin, and a tie is thrown again. The higher side then throws both dice afresh, and moves first. House rules differ, and those on this page are the most usual.",
    ],
    caption:
      "The start, with White’s numbers. White’s home is at the bottom right, and Black’s at the top left.",
  },
  moving: {
    title: "Moving",
    text: [
      "Each die moves one checker by that many points, and one checker may use both. Two equal dice are played four times.",
      "Nothing is ever hit. A single checker closes its point to the opponent, who may pass over it but not stop there.",
      "You must play as many dice as you can, and the higher if only one can be played. With no move at all, your turn passes.",
    ],
    caption: "A 5 or a 2 takes White to the marked points. Black’s lone checkers close 16, 10 and 7.",
  },
  head: {
    title: "The head",
    text: [
      "Only one checker may leave the head in a turn. It may go on with the other dice.",
      "There is one exception. On your first turn, 3-3, 4-4 and 6-6 let two checkers leave, since one alone would run into the opponent’s head.",
    ],
    caption: "A first roll of 6-6 brings two checkers to point 18. The other two sixes are lost.",
  },
  wall: {
    title: "Six in a row",
    text: [
      "No die can cross six closed points in a row. So you may hold six in a row only once one of your opponent’s checkers is past them, or has been borne off.",
      "This goes for every step, even if the next would open the row again. The row is counted along your opponent’s way, which runs on from your 1 to your 24, and ends at your 13.",
    ],
    caption: "White may hold 11 to 6, because Black has checkers past them, on 5 and 4.",
  },
  bearing: {
    title: "Bearing off and the score",
    text: [
      "Once all your checkers are home, a die takes one off the point of its number. A die higher than any of your points takes the rearmost. You may move inside your home instead.",
      "A win is worth 1 point. It is a gammon, also called mars, and worth 2, if the loser has borne off nothing. There is no triple, and no draw: the loser gets no last roll.",
      "A match goes on until one side has the agreed score. It has no doubling cube, unless the table asks for one. The cube then works as in backgammon.",
    ],
    caption: "The 6 takes a checker off the 5 point.",
  },
};
