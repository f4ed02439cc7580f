// Setting up a position of draughts by hand.

import type { Editor } from "../base/game";
import { Disc } from "./pieces";
import { type DraughtsView, type Piece, type Pieces, piecesOf } from "./position";
import { colourOf, seenFrom, spotOf, squaresOf, variantOf } from "./variants";
import { words } from "./words";

const KINDS = [0, 1].flatMap((colour) => [false, true].map((king): Piece => ({ colour, king })));

function viewOf(pieces: Pieces, toMove = 0): DraughtsView {
  const side = (own: number) =>
    [...pieces].flatMap(([square, { colour, king }]) => (colour === own ? (king ? "K" : "") + square : []));
  return { fen: `${toMove ? "B" : "W"}:W${side(0)}:B${side(1)}` };
}

export const editor: Editor<DraughtsView> = {
  tools: KINDS.map((piece, index) => ({
    name: String(index),
    label: words.piece(piece.colour, piece.king),
    picture: (
      <span class="draughts" style={{ "--size": 1 }}>
        <Disc square="" piece={piece} translate="0 0" />
      </span>
    ),
  })),
  cells(terms, facing) {
    const variant = variantOf(terms.variant);
    const { size } = variant;
    return squaresOf(variant).map((name) => {
      const { x, y } = seenFrom(variant, facing, spotOf(variant, name));
      return { name, box: [x / size, y / size, 1 / size, 1 / size] };
    });
  },
  put(view, square, tool) {
    const pieces = piecesOf(view);
    const [there, piece] = [pieces.get(square), tool && KINDS[Number(tool)]];
    pieces.delete(square);
    if (piece && (there?.colour !== piece.colour || there.king !== piece.king)) pieces.set(square, piece);
    return viewOf(pieces);
  },
  cleared: () => viewOf(new Map()),
  position: ({ view, turn }, { variant }) => viewOf(piecesOf(view), colourOf(variantOf(variant), turn)).fen,
};
