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
    concede: "здачу партії",
    pause: "паузу",
    resume: "продовження",
    standard: "класичні шахи",
    chess960: "шахи 960",
    russian: "шашки-64",
    international: "міжнародні шашки",
    brazilian: "бразильські шашки",
    english: "англійські шашки",
    giveaway: "піддавки",
    "a whole number from": "ціле число від",
    to: "до",
    "one of": "одне зі значень",
  }),
);

export const translated = (detail: string | number) =>
  String(detail).replace(/a whole number from|one of|[a-z][a-z0-9]*/g, (word) => TERMS.get(word) ?? word);
