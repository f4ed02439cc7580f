// The English words that come in a refusal's details, each in the case that its sentences need.

const TERMS = new Map(
  Object.entries({
    king: "Король",
    queen: "Ферзь",
    rook: "Тура",
    bishop: "Слон",
    knight: "Кінь",
    pawn: "Пішак",
    white: "білих",
    black: "чорних",
    left: "лівого",
    right: "правого",
    draw: "нічию",
    takeback: "повернення ходу",
    rematch: "реванш",
    "a whole number from": "ціле число від",
    to: "до",
    "one of": "одне зі значень",
  }),
);

export const translated = (detail: string | number) =>
  String(detail).replace(/a whole number from|one of|[a-z]+/g, (word) => TERMS.get(word) ?? word);
