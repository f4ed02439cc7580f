// The words of backgammon, in English.

import { plural } from "../../strings/grammar";

const points = (count: number) => plural(count, "point", "points");

export const words = {
  title: "Backgammon",
  variants: { standard: "Backgammon", long: "Long nardy" },
  seats: ["White", "Black"],
  board: "Backgammon board",
  options: { points: { label: "Match length" }, cube: { label: "Doubling cube" } },
  noCube: "No cube",
  obstacles: {
    head: "No more checkers may leave the head this turn.",
    wall: "No six in a row until an enemy checker is past.",
  },
  luck: {
    roll: (number: number) => `Roll ${number}`,
    checked: (count: number) => `${plural(count, "roll", "rolls")} compared: the secret gives the same dice.`,
    given: "The roll that came with the start position was not luck.",
  },
  length: (to: number) => (to === 1 ? "Single game" : `Match to ${to}`),
  pips: (count: number) => plural(count, "pip", "pips"),
  score: (score: number, to: number) => `score ${score}/${to}`,
  crawford: "Crawford game",
  cube: (value: number) => `Doubling cube at ${value}`,
  dice: (side: string, dice: number[]) => `${side} rolled ${dice.join(" and ")}`,
  swap: "Swap the dice",
  point: (point: number) => `Move from ${point === 25 ? "the bar" : `point ${point}`}`,
  stack: (count: number, point: number) =>
    point ? `${count} on ${point === 25 ? "the bar" : point}` : `${count} off`,
  noMove: "No move",
  opening: (side: string, dice: number[]) => `${side} won the opening roll, ${dice.join(" to ")}.`,
  passed: (side: string, dice: number[]) => `${side} could not play ${dice.join("-")}.`,
  doubles: (side: string, value: number) => `${side} doubles to ${value}.`,
  takes: (side: string, value: number) => `${side} takes: the cube is at ${value}.`,
  wins: {
    single: "",
    gammon: " with a gammon",
    backgammon: " with a backgammon",
    drop: ": the double was dropped",
    conceded: ": the game was conceded",
  },
  round: (side: string, won: number, how: string) => `${side} wins ${points(won)}${how}.`,
  howToMove: "Tap a checker to play the left die, or the dice to swap them.",
  undo: "Undo",
  confirm: "Confirm",
  actions: { roll: "Roll", double: "Double", take: "Take", drop: "Drop" },
  choices: { pass: "no move", roll: "no double", double: "double", take: "take", drop: "drop" },
  places: { bar: "bar", off: "off" },
  logged: { pass: "no move", double: "doubles", take: "takes", drop: "drops" },
  editor: {
    dice: "White’s dice",
    unrolled: "Not rolled",
    swap: "Swap sides",
    owner: "Who has the cube",
    nobody: "Nobody",
    score: (side: string) => `Score: ${side}`,
  },
  concession: {
    levels: ["Single game", "Gammon", "Backgammon"],
    points: (count: number) => plural(count, "point", "points"),
  },
};
