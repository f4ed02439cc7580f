// The rules of backgammon, in English. lessons.ts has the positions that the captions speak of.

export const words = {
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
};
