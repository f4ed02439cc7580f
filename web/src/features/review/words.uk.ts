// The words of a game's review, in Ukrainian.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

const fixed = (value: number, digits: number, signDisplay: "auto" | "exceptZero" = "auto") =>
  value.toLocaleString("uk", { minimumFractionDigits: digits, maximumFractionDigits: digits, signDisplay });
const signed = (value: number) => fixed(value, 2, "exceptZero");

export const words: typeof english = {
  title: "Аналіз",
  back: "Назад до партії",
  running: "Триває аналіз партії…",
  queued: (ahead) => `Чекаємо в черзі: попереду ${plural(ahead, "партія", "партії", "партій")}.`,
  mayLeave: "Цю сторінку можна закрити. Аналіз збережеться.",
  failures: {
    crashed: "Аналіз не вдався, бо рушій зупинився. Сама партія ціла.",
    hung: "Аналіз не вдався, бо рушій думав надто довго. Сама партія ціла.",
    unreadable: "Цю партію не можна проаналізувати: її ходи не відповідають чинним правилам.",
    unsupported: "Цю партію не можна проаналізувати: на сервері немає рушія, що приймає її позицію.",
  },
  details: "Для адміністратора сервера",
  askAgain: "Замовити знову",
  start: "Початок партії.",
  marks: { inaccuracy: "Неточність", mistake: "Помилка", blunder: "Груба помилка" },
  counts: { inaccuracy: "Неточності", mistake: "Помилки", blunder: "Грубі помилки" },
  better: "Краще було",
  sideLine: "Варіант:",
  mainLine: "До ходів партії",
  dealt: "Гра починається знову.",
  whose: "Чиї шанси",
  percent: (percent) => `${Math.round(percent)}%`,
  rate: (rate) => fixed(rate, 1),
  signed,
  chances: (name) => `Шанси: ${name}`,
  chancesLost: (percent) => `Шанси −${fixed(percent, percent < 5 ? 1 : 0)}%`,
  equityLost: (equity) => `Еквіті −${fixed(equity, 3)}`,
  rollLuck: (luck) => `Удача кидка ${signed(luck)}`,
  summary: "Показники гравців",
  accuracy: "точність",
  errorRate: "похибка",
  luck: "Удача",
  rateAndLuck:
    "Що менша похибка, то краща гра, разом із рішеннями щодо куба. Удача понад нуль означає, що зари допомагали.",
  judgedBy: (engine) => `Оцінював ${engine}.`,
  engines: { "GNU Backgammon's nets": "Оцінювали нейромережі GNU Backgammon." },
  ownEngine: {
    backgammon: "Оцінювала власна нейромережа Classique.",
    draughts: "Оцінював власний рушій Classique.",
    dominoes: "Оцінював Classique, лише за тим, що міг знати кожен гравець.",
  },
  download: "Завантажити з оцінками",
  nextMistake: "До помилки",
  none: "Аналіз не знайшов помилок.",
  noneMine: "Аналіз не знайшов ваших помилок.",
  tryAgain: (count) => `Виправити (${count})`,
  practice: {
    number: (number, count) => `${number} з ${count}.`,
    played: "Ви зіграли",
    find: "Знайдіть кращий хід.",
    same: "це ваш хід із партії. Спробуйте інший.",
    wrong: "є кращий хід. Спробуйте інший.",
    best: "так, це найкращий хід!",
    good: "так, добрий хід! Найкращим був",
    score: (found, count) => `Ви знайшли ${found} з ${count}.`,
    choose: "Або виберіть хід",
    reveal: "Показати",
    next: "Далі",
    stop: "Досить",
    finish: "Назад до аналізу",
  },
};
