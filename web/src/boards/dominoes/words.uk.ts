// The words of dominoes, in Ukrainian, as its players say them.

import { list, plural } from "../../strings/grammar.uk";
import type { words as english } from "./words";

const points = (count: number) => plural(count, "очко", "очки", "очок");
const tiles = (count: number) => plural(count, "камінь", "камені", "каменів");

export const words: typeof english = {
  title: "Доміно",
  board: "Стіл для доміно",
  variants: { draw: "З базаром", block: "Без базару", kozel: "Козел" },
  options: {
    players: { label: "Гравців" },
    points: { label: "Грати до (0 — один кін)" },
    teams: { label: "Пара на пару" },
    opening: { label: "Камінь жеребу", values: { draw: "Повертається", keep: "Лишається" } },
    blank: { label: "Самотній 0-0 коштує" },
    entry: { label: "Запис відкривають", values: { 13: "Від 13", 0: "Будь-які очки" } },
  },
  seat: (seat) => `Місце ${seat + 1}`,
  partner: (seat) => `Пара ${seat % 2 ? "Б" : "А"}${seat < 2 ? 1 : 2}`,
  players: (count) => plural(count, "гравець", "гравці", "гравців"),
  teams: "Парами",
  length: (to) => (to ? `До ${to}` : "Один кін"),
  blockFor: (count) => `${count}, без базару`,
  matchTo: (to) => `Матч до ${to}`,
  tiles,
  score: (score, to) => `очки\u00a0${score}${to ? `/${to}` : ""}`,
  pips: points,
  line: (laid) => (laid.length ? `Ланцюг: ${laid.join(", ")}` : "Ще не викладено жодного каменя"),
  hand: "Ваші камені",
  stock: (count) => `${count} у базарі`,
  draw: "Узяти",
  asleep: (count) => `${count} поза грою`,
  lead: "Покладіть будь-який камінь.",
  mustDraw: "Нічим ходити: візьміть камінь.",
  whichEnd: "З якого боку?",
  laidOn: (tile, pips) => `${tile} до ${pips}`,
  layOn: (pips) => `Прикласти до ${pips}`,
  youPassed: "Ви пропускаєте хід.",
  pass: "пас",
  drawing: "бере з базару",
  passed: (name) => `${name} пропускає хід.`,
  drew: (name, count) => `${name} бере ${tiles(count)}.`,
  drawn: (count) => `+${count}`,
  lastHand: "Минулий кін",
  wentOut: (name, tile) => `${name} виходить каменем ${tile}.`,
  blocked: "Риба: ніхто не може ходити.",
  scores: (names, won) =>
    names.length
      ? `${list(names)} ${names.length > 1 ? "здобувають" : "здобуває"} ${points(won)}.`
      : "Порівну: без очок.",
  kozel: {
    sheet: "Запис",
    hand: "Кін",
    total: "Разом",
    fish: "риба",
    goat: "козел",
    unopened: "без запису",
    blank: (count) => `0-0 за ${count}`,
    noEntry: "Запис із будь-яких очок",
    penalty: (score) => `штраф\u00a0${score}`,
    carried: (count) => `Висить ${points(count)}`,
    blocked: "Риба.",
    tied: "Порівну: ніхто не пише.",
    writes: (names, count, goat) =>
      `${list(names)} ${names.length > 1 ? "записують" : "записує"} ${points(count)}${goat ? ": козел!" : "."}`,
    tooFew: (names) => `${list(names)}: замало, щоб відкрити запис.`,
  },
  luck: {
    part: (deal, part) => `Роздача ${deal}, ${part}`,
    oneOf: (held) => `для цього місця лише ${held}`,
    parts: {
      lead: "хто заходить",
      hand: "ваші камені",
      hands: "залишок каменів",
      line: "ланцюг",
      counts: "кількість каменів",
      laid: "викладений камінь",
    },
    checked: (deals, laid, drawn, seated) =>
      `Звірено ${plural(deals, "роздачу", "роздачі", "роздач")}: ${seated ? "ваші камені на кожному ході, " : ""}` +
      `${tiles(laid)} на столі, ${drawn} з базару та всі, що відкрилися наприкінці кону.`,
  },
};
