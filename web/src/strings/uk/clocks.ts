// The words of per-move games, pauses and odds, in Ukrainian.

import { duration } from "../duration";
import type { clocks as english } from "../en/clocks";
import { list, plural } from "./grammar";

const long = (seconds: number) =>
  duration(seconds, {
    days: (count) => plural(count, "день", "дні", "днів"),
    hours: (count) => `${count} год`,
    minutes: (count) => `${count} хв`,
    seconds: (count) => `${count} с`,
  });

export const clocks: typeof english = {
  perMove: {
    duration: long,
    control: (seconds) => `${long(seconds)} на хід`,
    left: (seconds) => `ще ${long(seconds)}`,
    days: "Днів на хід",
    daysCount: "Кількість днів",
    waits: "Ваш стіл відкритий, навіть коли вас немає. Натисніть ще раз, щоб закрити його.",
    hurry: "Ваш час спливає",
    next: (count) => (count > 1 ? `Наступна партія (чекають: ${count})` : "Наступна партія"),
    all: (count) => `Показати всі (${count})`,
  },
  autoplay: {
    moves: "Робити вимушені ходи за мене",
    rolls: "Кидати за мене, без подвоєння",
    tells: "Швидка відповідь покаже іншим, що вибору у вас не було.",
    kept: "Діятиме й у наступних партіях.",
  },
  pause: {
    ask: "Пауза",
    paused: "На паузі",
    why: "Ходити не можна, і час не йде.",
    resume: "Продовжити",
    askToResume: "Запропонувати продовжити",
    missing: (names) =>
      `Щоб грати далі, ${list(names)} теж ${names.length > 1 ? "мають" : "має"} відкрити цю партію.`,
    alone: (date) => `З ${date} її можна продовжити й самотужки.`,
    resumed: "Ваша партія триває далі",
    asked: "Вам пропонують продовжити партію",
  },
  odds: {
    title: "Грати з форою",
    myMinutes: "Мої хвилини",
    theirMinutes: "Хвилини суперника",
    material: "Матеріал",
    even: "Порівну",
    mine: (without) => `Я ${without}`,
    theirs: (without) => `Суперник ${without}`,
    board: (side) => `Початок, якщо ваша сторона — ${side.toLowerCase()}`,
    terms: "Партія з форою — дружня. У реванші фору дає той самий гравець.",
    needsClock: "У цій грі фору дають хвилинами. Оберіть годинник, який їх має.",
    notSought: "Для гри з форою відкрийте стіл або надішліть посилання.",
    without: {
      pawn: "без пішака f",
      knight: "без коня",
      rook: "без тури",
      queen: "без ферзя",
      queen_and_rooks: "без ферзя і тур",
      one_man: "без шашки",
      two_men: "без 2 шашок",
      three_men: "без 3 шашок",
      four_men: "без 4 шашок",
    },
    gift: "Дати 15\u00a0с",
    given: (name) => `${name} дає 15\u00a0с`,
  },
};
