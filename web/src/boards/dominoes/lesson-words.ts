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
};
