// The words that the server puts into a link's preview. The build writes them down, and no browser gets this file.

import { words as backgammon } from "../boards/backgammon/words";
import { words as chess } from "../boards/chess/words";
import { words as dominoes } from "../boards/dominoes/words";
import { words as draughts } from "../boards/draughts/words";
import { words as seasons } from "../features/tournaments/season-words";
import { words as tournaments } from "../features/tournaments/words";
import { strings } from "../strings/words";
import { words } from "./preview-words";

const named = (game: { title: string; variants?: object }) => ({
  title: game.title,
  variants: game.variants,
});

export const wording = {
  games: {
    chess: named(chess),
    backgammon: named(backgammon),
    draughts: named(draughts),
    dominoes: named(dominoes),
  },
  computers: [1, 2, 3, 4, 5, 6].map(strings.computer.name),
  reasons: strings.result.reasons,
  draw_reasons: strings.result.drawnBy,
  systems: tournaments.systems,
  phrases: {
    for_all: words.for_all,
    for_members: words.for_members,
    invites: words.invites,
    playing: words.playing,
    per_move: words.per_move,
    entrants: words.entrants,
    plays_at: words.plays_at,
    anonymous: strings.player.anonymous,
    guest: strings.player.guest("{}"),
    rated: strings.terms.rated,
    waiting: strings.game.waiting,
    aborted: strings.result.aborted,
    draw: strings.result.draw,
    won_by: tournaments.wonBy("{}"),
    organised_by: tournaments.organisedBy("{}"),
    season: seasons.table,
    tournament_waiting: tournaments.notBegun,
    tournament_playing: tournaments.running,
    tournament_ended: tournaments.over,
  },
};
