// The server's own words are English. These are the few that name a field of the protocol, reworded for a player.

import { faults } from "./fault-words";
import { fieldFault } from "./faults";
import type { RefusalWords } from "./refusal";

export const refusals: Partial<RefusalWords> = {
  "account.games_left_behind": ({ count }) =>
    `That account also has a seat in ${count} of the games that you play as a guest. If you log in, your guest seat there is left behind.`,
  "chat.blank": "There is nothing in that message",
  "code.busy": "Somebody else is using this invitation just now. Wait a little.",
  "code.expired": "This invitation has expired. Ask for a new one.",
  "code.needed": "You need an invitation code to join.",
  "code.revoked": "This invitation has been withdrawn. Ask for a new one.",
  "code.used": "This invitation has been used up. Ask for a new one.",
  "code.wrong": "This is not an invitation code of this site. Check it for a typo.",
  "contact.self": "You cannot follow or block yourself",
  "frame.bad_field": ({ field, fault }) => fieldFault(faults, String(field), String(fault)),
  "invitation.count": "Choose a player for each seat",
  "invitation.self": "You cannot challenge yourself",
  "invitation.twice": "A player can take only one seat",
  "list.bad_search": "Type the beginning of a name",
  "player.unknown": "There is no such player any more",
  "position.other_option": ({ option, value, chosen }) =>
    option === "points"
      ? `This position is from a match to ${value}, not to ${chosen}`
      : "This position needs the doubling cube",
  "history.bad_time": ({ text }) => `${text} is not a date such as 2026-03-31`,
  "tournament.start_far": "A tournament must start within a year",
  "tournament.start_past": "That starting time has passed",
  "tournament.too_many_rounds": ({ entrants, most }) =>
    `That is too many rounds: ${entrants} entrants can play at most ${most}`,
  "token.bad_name": ({ most }) => `A token’s name has 1 to ${most} characters`,
  "seek.gone": "That player is no longer waiting",
  "seek.table_count": ({ most }) => `You can look for at most ${most} kinds of game at once`,
  "name.taken": "This name is taken",
  "name.registered": "This name belongs to an account",
  "name.lookalike": "This name looks too much like another player’s",
  "name.reserved": "This name looks like one that the site itself uses. Choose another.",
  "name.retired": "This name belonged to an account that was closed. Choose another.",
  "limit.too_fast": "That is too fast; wait a little",
};
