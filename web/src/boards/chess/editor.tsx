// Setting up a position of chess by hand.

import { read, write } from "@lichess-org/chessground/fen";
import type { Color, Key, Role } from "@lichess-org/chessground/types";
import { allKeys } from "@lichess-org/chessground/util";
import { h } from "preact";
import { Tick } from "../../ui/fields";
import type { Editor, Terms } from "../base/game";
import { type ChessView, colourOf, ROLES, spotOf } from "./position";
import { words } from "./words";

const RIGHTS = ["K", "Q", "k", "q"];

const withField = ({ fen }: ChessView, index: number, text: string) => ({
  fen: fen.split(" ").with(index, text).join(" "),
});

/** The castling rights that have a king and a rook to go with them. */
function possibleRights({ fen }: ChessView, { variant }: Terms): string[] {
  const ranks = (fen.split(" ")[0] ?? "").replace(/\d/g, (count) => ".".repeat(Number(count))).split("/");
  const [short, long] = variant === "chess960" ? [/K.*R/, /R.*K/] : [/^....K..R$/, /^R...K/];
  const homes = [ranks[7]?.replace(/[a-z]/g, "."), ranks[0]?.replace(/[A-Z]/g, ".").toUpperCase()];
  return RIGHTS.filter((_, index) => (index % 2 ? long : short).test(homes[index >> 1] ?? ""));
}

const rightsOf = (view: ChessView, terms: Terms) =>
  possibleRights(view, terms).filter((right) => view.fen.split(" ")[2]?.includes(right));

export const editor: Editor<ChessView> = {
  tools: [0, 1].flatMap((seat) =>
    Object.values(ROLES).map((role) => ({
      name: `${role} ${colourOf(seat)}`,
      label: `${words.seats[seat]}: ${words.pieces[role]}`,
      picture: <span class="cg-wrap">{h("piece", { class: `${role} ${colourOf(seat)}` })}</span>,
    })),
  ),
  cells: (_, facing) =>
    allKeys.map((name) => {
      const { x, y } = spotOf(name, facing);
      return { name, box: [x / 8, y / 8, 1 / 8, 1 / 8] };
    }),
  put(view, cell, tool) {
    const [pieces, square] = [read(view.fen), cell as Key];
    const [role, color] = (tool?.split(" ") ?? []) as [Role?, Color?];
    const there = pieces.get(square);
    pieces.delete(square);
    if (role && color && (there?.role !== role || there.color !== color)) {
      // A side has one king, so putting it down moves it.
      for (const [other, piece] of pieces)
        if (role === "king" && piece.role === role && piece.color === color) pieces.delete(other);
      pieces.set(square, { role, color });
    }
    return withField(view, 0, write(pieces));
  },
  cleared: (view) => withField(view, 0, "8/8/8/8/8/8/8/8"),
  position: ({ view, turn }, terms) =>
    `${view.fen.split(" ")[0]} ${turn ? "b" : "w"} ${rightsOf(view, terms).join("") || "-"} - 0 1`,
  Fields({ view, terms, change }) {
    const rights = rightsOf(view, terms);
    const toggle = (right: string, on: boolean) =>
      change(withField(view, 2, (view.fen.split(" ")[2] ?? "").replace(right, "") + (on ? right : "")));
    return (
      <>
        {possibleRights(view, terms).map((right) => (
          <Tick
            key={right}
            label={`${words.seats[Number(right > "Z")]}: ${/k/i.test(right) ? "O-O" : "O-O-O"}`}
            checked={rights.includes(right)}
            change={(on) => toggle(right, on)}
          />
        ))}
      </>
    );
  },
};
