// The words of backgammon, in Ukrainian, as its players say them.

import { plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

const points = (count: number) => plural(count, "очко", "очки", "очок");
const SIDES = ["Білі", "Чорні"];

export const words: typeof english = {
  title: "Нарди",
  variants: { standard: "Короткі нарди", long: "Довгі нарди" },
  seats: SIDES,
  board: "Дошка для нардів",
  options: { points: { label: "Довжина матчу" }, cube: { label: "Куб даве" } },
  noCube: "Без даве",
  obstacles: {
    head: "З голови цього ходу більше брати не можна.",
    wall: "Шість поспіль не можна: суперник ще не пройшов.",
  },
  luck: {
    roll: (number) => `Кидок ${number}`,
    checked: (count) =>
      `Звірено ${plural(count, "кидок", "кидки", "кидків")}: із секрету виходять ті самі зари.`,
    given: "Кидок, заданий разом із позицією, не був жеребом.",
  },
  length: (to) => (to === 1 ? "Одна партія" : `Матч до ${to}`),
  pips: (count) => plural(count, "піпс", "піпси", "піпсів"),
  score: (score, to) => `очки\u00a0${score}/${to}`,
  crawford: "Партія Кроуфорда",
  cube: (value) => `Куб даве: ${value}`,
  dice: (side, dice) => `${side} викинули ${dice.join(" і ")}`,
  swap: "Поміняти зари місцями",
  point: (point) => (point === 25 ? "Хід із бару" : `Хід із пункту ${point}`),
  stack: (count, point) => (point ? `${count} на ${point === 25 ? "барі" : point}` : `${count} знято`),
  noMove: "Без ходу",
  opening: (side, dice) => `${side} виграли перший кидок, ${dice.join(" проти ")}.`,
  passed: (side, dice) => `${side} не змогли зіграти ${dice.join("-")}.`,
  doubles: (side, value) => `${side} оголошують даве: ставка ${value}.`,
  takes: (side, value) => `${side} приймають даве: ставка ${value}.`,
  wins: {
    single: ": оїн",
    gammon: ": марс",
    backgammon: ": кокс",
    drop: ": даве не прийнято",
    conceded: ": партію здано",
  },
  round: (side, won, how) => `${side} виграють ${points(won)}${how}.`,
  howToMove: "Дотик до шашки грає лівий зар, до зарів — міняє їх.",
  undo: "Назад",
  confirm: "Готово",
  actions: { roll: "Кинути", double: "Даве", take: "Прийняти", drop: "Пас" },
  choices: { pass: "без ходу", roll: "без даве", double: "даве", take: "прийняти", drop: "пас" },
  places: { bar: "бар", off: "знято" },
  logged: { pass: "без ходу", double: "даве", take: "прийнято", drop: "пас" },
  editor: {
    dice: "Зари білих",
    unrolled: "Не кинуто",
    swap: "Навпаки",
    owner: "У кого куб",
    nobody: "Ні в кого",
    score: (side) => `Очки: ${side}`,
  },
  concession: {
    levels: ["Оїн", "Марс", "Кокс"],
    points: (count) => plural(count, "очко", "очки", "очок"),
  },
};
