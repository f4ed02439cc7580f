// The words of the four games, in Ukrainian, as their players say them.

import type { games as english } from "../en/games";
import { list, plural } from "./grammar";

const points = (count: number) => plural(count, "очко", "очки", "очок");
const tiles = (count: number) => plural(count, "камінь", "камені", "каменів");
const SIDES = ["Білі", "Чорні"];

export const games: typeof english = {
  chess: {
    title: "Шахи",
    seats: SIDES,
    board: "Шахівниця",
    variants: { standard: "Класичні", chess960: "Шахи-960" },
    luck: {
      start: "Початкова позиція",
      checked: (number) => `Початкова позиція має номер ${number} із 960, як і виходить із секрету.`,
    },
    paces: { bullet: "Куля", blitz: "Бліц", rapid: "Рапід", leisure: "Поволі" },
    promotion: "На що перетворити пішака",
    pieces: { king: "Король", queen: "Ферзь", knight: "Кінь", rook: "Тура", bishop: "Слон", pawn: "Пішак" },
    spoken: {
      "O-O-O": "довга рокіровка",
      "O-O": "коротка рокіровка",
      x: "б’є",
      "=": "перетворення:",
      "+": "шах",
      "#": "мат",
    },
    ahead: (pieces) => `Узято: ${list(pieces)}`,
  },
  backgammon: {
    title: "Нарди",
    seats: SIDES,
    board: "Дошка для нардів",
    options: { points: { label: "Довжина матчу" }, cube: { label: "Куб даве" } },
    noCube: "Без даве",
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
    logged: { pass: "без ходу", double: "даве", take: "прийнято", drop: "пас" },
  },
  draughts: {
    title: "Шашки",
    colours: SIDES,
    board: "Шашківниця",
    variants: {
      russian: "Російські",
      international: "Міжнародні",
      brazilian: "Бразильські",
      english: "Англійські",
    },
    piece: (colour, king) => `${colour ? "чорна" : "біла"} ${king ? "дамка" : "шашка"}`,
    taken: (count) => `узято ${count}`,
    mustCapture: "мусить бити",
    square: (...parts) => parts.filter(Boolean).join(", "),
  },
  dominoes: {
    title: "Доміно",
    board: "Стіл для доміно",
    variants: { draw: "З базаром", block: "Без базару" },
    options: {
      players: { label: "Гравців" },
      points: { label: "Грати до (0 — один кін)" },
      teams: { label: "Пара на пару" },
      opening: { label: "Камінь жеребу", values: { draw: "Повертається", keep: "Лишається" } },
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
  },
};
