// The rules of dominoes, in English. lessons.ts has the positions that the captions speak of.

export const words = {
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
  kozel: {
    aim: {
      title: "The aim",
      text: [
        "In kozel points are penalties. The side that reaches 101 is the goat, and the lowest score wins. House rules differ from yard to yard, and these are the most usual ones.",
        "Four play in two pairs, with seven tiles each and no stock. Partners sit opposite each other. Two or three play each for themselves, also with seven, and draw from the stock.",
        "Whoever holds 1-1 leads the first hand with it. If nobody does, the next double up to 6-6 leads, then 0-0, then the heaviest tile. Whoever laid the last tile of a hand leads the next, with any tile.",
      ],
      caption: "The game begins with 1-1, which is laid for you.",
    },
    laying:
      "If nothing fits, you pass. At a table of two or three, you first draw from the stock until something fits.",
    writing: {
      title: "Writing down",
      text: [
        "When a player goes out, each other side writes down the pips left in its own hands. Partners add theirs together.",
        "A side’s score opens only with 13 or more from one hand. Until then it writes nothing, and after that every point. A table may agree to open with any points.",
        "0-0 counts 25 if it is the only tile in a player’s hand. A table may agree on 10, or on 0.",
      ],
      caption: "Do not be left with this tile alone: it costs 25.",
    },
    fish: {
      title: "The fish",
      text: [
        "A hand in which nobody can play is a fish. The side with the most pips writes its own down: with 5 against 20, the heavier side writes 20.",
        "If several sides have the most, nobody writes, and that number is carried. Each side that writes next adds it, and it counts towards opening a score.",
      ],
      caption: "A fish: both ends are 6, and all seven sixes are down.",
    },
  },
};
