// The words of draughts, in English.

export const words = {
  title: "Draughts",
  colours: ["White", "Black"],
  board: "Draughts board",
  variants: {
    russian: "Russian",
    international: "International",
    brazilian: "Brazilian",
    english: "English",
    giveaway: "Giveaway",
  },
  piece: (colour: number, king: boolean) => `${colour ? "Black" : "White"} ${king ? "king" : "man"}`,
  taken: (count: number) => `${count} taken`,
  mustCapture: "must capture",
  square: (...parts: string[]) => parts.filter(Boolean).join(", "),
};
