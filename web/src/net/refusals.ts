// Every refusal that the server gives: its key, its English words and its details.
// Written by `python -m scripts.refusals`.

type Detail = string | number;

// biome-ignore format: one refusal to a line
export interface Refusals {
  /** you are banned from this server */
  "account.banned": object;
  /** you have an account already; log out to make another */
  "account.exists": object;
  /** this account has a seat in {count} of your games, which would stay with the guest */
  "account.games_left_behind": { count: Detail };
  /** password must have {least} to {most} characters */
  "account.password_length": { least: Detail; most: Detail };
  /** too many wrong passwords for this name; wait a little */
  "account.too_many_guesses": object;
  /** there is no account {text} */
  "account.unknown": { text: Detail };
  /** this token is not known here; say hello without one to become a new guest */
  "account.unknown_token": object;
  /** the name or the password is wrong */
  "account.wrong_password": object;
  /** the way makes a difference, so give each step: {ways} */
  "backgammon.ambiguous": { ways: Detail };
  /** you are doubled: take or drop */
  "backgammon.answer_double": object;
  /** a position ID has 14 characters and is followed by a roll, as in 4HPwATDgc/ABMA 3-1 */
  "backgammon.bad_id": object;
  /** the match ID has an impossible cube or roll: copy it again */
  "backgammon.bad_match_id": object;
  /** an XGID has 26 letters and hyphens, then its numbers, as in {example} */
  "backgammon.bad_xgid": { example: Detail };
  /** beavers and raccoons are not played here */
  "backgammon.beaver": object;
  /** the position ID has checkers beyond the board */
  "backgammon.beyond_board": object;
  /** neither side can ever move */
  "backgammon.deadlock": object;
  /** checkers move from higher points to lower ones, in your own numbering */
  "backgammon.direction": object;
  /** you have no checker on the bar to move */
  "backgammon.empty_bar": object;
  /** you have no checker on {point} to move */
  "backgammon.empty_point": { point: Detail };
  /** a checker on the bar must enter first */
  "backgammon.enter_first": object;
  /** it has a double by a side that may not double */
  "backgammon.impossible_double": object;
  /** you may double only before you roll */
  "backgammon.late_double": object;
  /** it is from a match to {points} points, and the longest here is {most} */
  "backgammon.long_match": { most: Detail; points: Detail };
  /** a match ID has 12 characters */
  "backgammon.match_id_length": object;
  /** you can move, so you must */
  "backgammon.must_move": object;
  /** nobody has doubled */
  "backgammon.no_double": object;
  /** the position ID must be followed by a roll of two dice from 1 to 6, like 3-1 */
  "backgammon.no_roll": object;
  /** you may bear off only when all your checkers are home */
  "backgammon.not_home": object;
  /** this code is not read here: copy the XGID or the GNU Backgammon ID */
  "backgammon.other_code": object;
  /** you must play {count} {die}s */
  "backgammon.play_all": { count: Detail; die: Detail };
  /** you must play both dice */
  "backgammon.play_both": object;
  /** you must play the {die} */
  "backgammon.play_higher": { die: Detail };
  /** your opponent holds the {point} point */
  "backgammon.point_held": { point: Detail };
  /** roll or double first */
  "backgammon.roll_first": object;
  /** the dice are rolled already */
  "backgammon.rolled": object;
  /** both sides have checkers on the {point} point */
  "backgammon.shared_point": { point: Detail };
  /** a play has one to four steps, like 24/18 13/11 */
  "backgammon.step_count": object;
  /** a side has more than {most} checkers */
  "backgammon.too_many_checkers": { most: Detail };
  /** {text} is not a move: write it like 24/18 13/11, bar/22 or 6/off */
  "backgammon.unreadable": { text: Detail };
  /** {play} cannot be played with {die}-{other} */
  "backgammon.wrong_dice": { die: Detail; other: Detail; play: Detail };
  /** text: there is nothing in it to read */
  "chat.blank": object;
  /** you have been muted on this server */
  "chat.muted": object;
  /** {move} fits several pieces: add the file or rank that yours starts from */
  "chess.ambiguous": { move: Detail };
  /** a castling right has no king and rook to go with it */
  "chess.bad_castling_right": object;
  /** no pawn has just passed the en passant square */
  "chess.bad_en_passant": object;
  /** the {piece} on {square} cannot go to {end} */
  "chess.cannot_go": { end: Detail; piece: Detail; square: Detail };
  /** to castle, the rook must not have moved, and the king's way must be clear and not attacked */
  "chess.castling_blocked": object;
  /** you cannot castle out of check */
  "chess.castling_in_check": object;
  /** you can no longer castle */
  "chess.castling_lost": object;
  /** say what the pawn becomes: q, r, b or n, as in {example} */
  "chess.choose_promotion": { example: Detail };
  /** the move {text} after the FEN cannot be played */
  "chess.fen_bad_move": { text: Detail };
  /** not a FEN: ~ belongs to crazyhouse */
  "chess.fen_crazyhouse": object;
  /** {text} is not a field of a FEN */
  "chess.fen_field": { text: Detail };
  /** a FEN needs the pieces, then w or b for the side to move */
  "chess.fen_incomplete": object;
  /** add the castling rights after the side to move, or - for none */
  "chess.fen_no_castling": object;
  /** more than {most} moves follow the FEN */
  "chess.fen_too_many_moves": { most: Detail };
  /** not a FEN: {cause} */
  "chess.fen_unreadable": { cause: Detail };
  /** your king is in check */
  "chess.in_check": object;
  /** that would put your king in check */
  "chess.into_check": object;
  /** the move number is over {most} */
  "chess.move_number": { most: Detail };
  /** each side needs a king */
  "chess.no_king": object;
  /** only a pawn that reaches the last rank is promoted */
  "chess.no_promotion": object;
  /** no {piece} of yours can play {move} */
  "chess.no_such_move": { move: Detail; piece: Detail };
  /** the {piece} on {square} is not yours */
  "chess.not_yours": { piece: Detail; square: Detail };
  /** a pawn stands on the first or last rank */
  "chess.pawn_on_last_rank": object;
  /** write {pawn} for the pawn, or {bishop} for the bishop */
  "chess.pawn_or_bishop": { bishop: Detail; pawn: Detail };
  /** {colour} has more than 16 pieces or more than 8 pawns */
  "chess.too_many_pieces": { colour: Detail };
  /** a side has more than one king */
  "chess.two_kings": object;
  /** {text} is not a move: write it like e2e4 or Nf3 */
  "chess.unreadable": { text: Detail };
  /** the side that is not to move is in check */
  "chess.waiting_side_in_check": object;
  /** not everybody has moved, so the game can only be aborted */
  "claim.not_begun": object;
  /** no opponent has been away for long enough */
  "claim.too_early": object;
  /** an untimed game waits for its players */
  "claim.untimed": object;
  /** one of you has blocked the other */
  "contact.blocked": object;
  /** player: you cannot follow or block yourself */
  "contact.self": object;
  /** this list is full at {most} players; remove one first */
  "contact.too_many": { most: Detail };
  /** {tile} fits both ends: say {tile}:left or {tile}:right */
  "dominoes.fits_both": { tile: Detail };
  /** {tile} fits neither end */
  "dominoes.fits_neither": { tile: Detail };
  /** {tile} fits only the {end} end */
  "dominoes.fits_other": { end: Detail; tile: Detail };
  /** you must draw while the stock lasts */
  "dominoes.must_draw": object;
  /** you hold a tile that fits, so you must lay one */
  "dominoes.must_lay": object;
  /** you do not hold {tile} */
  "dominoes.not_held": { tile: Detail };
  /** options.teams needs 4 players */
  "dominoes.teams_need_four": object;
  /** {text} is not a move: name a tile and an end, left or right, or say draw */
  "dominoes.unreadable": { text: Detail };
  /** several captures fit, so give each landing square, as in {examples} */
  "draughts.ambiguous": { examples: Detail };
  /** a man cannot capture backward */
  "draughts.backward_capture": object;
  /** a man cannot move backward */
  "draughts.backward_move": object;
  /** only a single piece of your opponent's can be jumped */
  "draughts.bad_jump": object;
  /** a king must land where it can go on capturing, as in {example} */
  "draughts.bad_landing": { example: Detail };
  /** the range {text} runs backwards */
  "draughts.bad_range": { text: Detail };
  /** {text} is not a square or a range of numbered squares */
  "draughts.bad_square": { text: Detail };
  /** the way to {end} is blocked */
  "draughts.blocked": { end: Detail };
  /** a PDN FEN gives the side to move, then White's and Black's pieces, as in W:W21,K22:B9-12 */
  "draughts.fen_unreadable": object;
  /** a captured piece stays on the board until the move ends, and cannot be jumped again */
  "draughts.jumped_twice": object;
  /** a king moves one square */
  "draughts.king_too_far": object;
  /** a man moves one square */
  "draughts.man_too_far": object;
  /** you must take the most pieces, which is {most}, as in {example} */
  "draughts.most_pieces": { example: Detail; most: Detail };
  /** a capture is compulsory, as in {example} */
  "draughts.must_capture": { example: Detail };
  /** the capture must go on, as in {example} */
  "draughts.must_go_on": { example: Detail };
  /** {start} and {end} are not on one diagonal */
  "draughts.no_diagonal": { end: Detail; start: Detail };
  /** there is no dark square {text}: the squares are {span} */
  "draughts.no_square": { span: Detail; text: Detail };
  /** the piece on {square} is not yours */
  "draughts.not_yours": { square: Detail };
  /** there is nothing to capture between {start} and {end} */
  "draughts.nothing_between": { end: Detail; start: Detail };
  /** there is nothing to capture */
  "draughts.nothing_to_capture": object;
  /** {end} is not free */
  "draughts.occupied": { end: Detail };
  /** two pieces stand on {square} */
  "draughts.shared_square": { square: Detail };
  /** this piece jumps only a piece next to it, and lands just behind it */
  "draughts.short_jump": object;
  /** {colour} has more than {most} pieces */
  "draughts.too_many_pieces": { colour: Detail; most: Detail };
  /** the man on {square} stands on its crowning row; a king is written K{square} */
  "draughts.uncrowned": { square: Detail };
  /** {text} is not a move: write it like {example} */
  "draughts.unreadable": { example: Detail; text: Detail };
  /** {field}: {fault} */
  "frame.bad_field": { fault: Detail; field: Detail };
  /** say hello first */
  "frame.hello_first": object;
  /** {field} is missing */
  "frame.missing_field": { field: Detail };
  /** the frame must be one msgpack map: {fault} */
  "frame.not_a_map": { fault: Detail };
  /** a frame must be binary msgpack, not text */
  "frame.text": object;
  /** the frame is nested too deeply */
  "frame.too_deep": object;
  /** t: there is no request {text} */
  "frame.unknown_request": { text: Detail };
  /** the frame is not one msgpack map, with its strings in UTF-8 */
  "frame.unreadable": object;
  /** you have accepted this invitation */
  "invitation.accepted": object;
  /** {text} is banned from this server */
  "invitation.banned": { text: Detail };
  /** invite must name a player for each free seat ({free}) that the computer does not get */
  "invitation.count": { free: Detail };
  /** {text} has too many invitations to answer */
  "invitation.inbox_full": { text: Detail };
  /** invite: you cannot invite yourself */
  "invitation.self": object;
  /** you have sent many invitations; wait a few minutes */
  "invitation.too_many": object;
  /** invite: a player is named twice */
  "invitation.twice": object;
  /** you have made many tables and not played; wait a little */
  "limit.discarded_tables": object;
  /** you have {most} tables open; end one first */
  "limit.open_tables": { most: Detail };
  /** that is too fast ({what}); wait a little */
  "limit.too_fast": { what: Detail };
  /** a player may watch {most} rooms */
  "limit.watched_rooms": { most: Detail };
  /** cursor must be one that an earlier page gave */
  "list.bad_cursor": object;
  /** limit must be a whole number from 1 to {most} */
  "list.bad_limit": { most: Detail };
  /** q must be the beginning of a name */
  "list.bad_search": object;
  /** there is no game {text} */
  "list.unknown_game": { text: Detail };
  /** there is no piece on {square} */
  "move.empty_square": { square: Detail };
  /** name may hold letters, digits, _, -, spaces and ' after a letter, but not {text} */
  "name.bad_character": { text: Detail };
  /** name may not hold two spaces in a row */
  "name.double_space": object;
  /** name: an account keeps its name */
  "name.fixed": object;
  /** name must have {least} to {most} characters */
  "name.length": { least: Detail; most: Detail };
  /** name: it looks too much like that of another account */
  "name.lookalike": object;
  /** name: it belongs to an account */
  "name.registered": object;
  /** name: that of an account may not hold a space */
  "name.space": object;
  /** name: it is taken */
  "name.taken": object;
  /** your opponent has offered to concede: answer that first */
  "offer.conceded_first": object;
  /** level: concede 1 for a single game, 2 for a gammon or 3 for a backgammon */
  "offer.no_level": object;
  /** nobody has offered you a {what} */
  "offer.none": { what: Detail };
  /** this game has no {what} by agreement */
  "offer.not_in_this_game": { what: Detail };
  /** you have no offer of a {what} that stands */
  "offer.not_made": { what: Detail };
  /** this game can only be resigned as a whole */
  "offer.nothing_to_concede": object;
  /** you have no move to take back */
  "offer.nothing_to_take_back": object;
  /** a rated game has no takeback */
  "offer.rated_takeback": object;
  /** the rematch has begun already */
  "offer.rematch_begun": object;
  /** a rematch follows a game that is over */
  "offer.rematch_too_early": object;
  /** wait a little before you offer a {what} again */
  "offer.too_soon": { what: Detail };
  /** the server is being upgraded, and no game can be conceded until that is done */
  "offer.upgrading": object;
  /** there is no player {text} */
  "player.unknown": { text: Detail };
  /** the address holds no position: copy the position from that page */
  "position.bare_address": object;
  /** position: it is empty */
  "position.empty": object;
  /** this is a game's record, with no FEN: copy the FEN of one position */
  "position.game_record": object;
  /** it needs the option {option} to be {value}, not {chosen} */
  "position.other_option": { chosen: Detail; option: Detail; value: Detail };
  /** it is of the variant {variant}, not {chosen}: choose that one */
  "position.other_variant": { chosen: Detail; variant: Detail };
  /** the game is already over */
  "position.over": object;
  /** there are several positions in it: paste only one */
  "position.several": object;
  /** it is of {text}, which is not played here */
  "position.unknown_variant": { text: Detail };
  /** position: {game} cannot start from a position */
  "position.unsupported": { game: Detail };
  /** the account has a seat of its own in this room */
  "room.both_seated": object;
  /** every seat is taken */
  "room.full": object;
  /** you have left this game */
  "room.left": object;
  /** you have no seat in this room */
  "room.not_seated": object;
  /** the game has not started */
  "room.not_started": object;
  /** it is not your turn */
  "room.not_your_turn": object;
  /** another game of yours has just begun */
  "room.other_game_begun": object;
  /** the game is over */
  "room.over": object;
  /** the game is at step {current}, not {step} */
  "room.stale": { current: Detail; step: Detail };
  /** everybody has moved, so the game can only be resigned */
  "room.too_late_to_abort": object;
  /** this needs a newer version of the server; try again soon */
  "room.too_new": object;
  /** there is no such room */
  "room.unknown": object;
  /** method not allowed */
  "route.bad_method": object;
  /** not found */
  "route.unknown": object;
  /** tables: give either these or the fields of one table, not both */
  "seek.both_forms": object;
  /** that seek has ended */
  "seek.gone": object;
  /** you cannot take your own seek */
  "seek.own": object;
  /** tables: a seek has 1 to {most} of them */
  "seek.table_count": { most: Detail };
  /** the server failed to carry out the request */
  "server.failed": object;
  /** a part of the server keeps failing; its log says which */
  "server.failing": object;
  /** the store cannot be reached; try again */
  "server.store_away": object;
  /** the server is being upgraded, and cannot make such a table until that is done */
  "server.upgrading": object;
  /** a rated game is between players with accounts */
  "table.accounts_only": object;
  /** options.{option} must be {allowed} */
  "table.bad_option": { allowed: Detail; option: Detail };
  /** seat must be a free one from 0 to {last} */
  "table.bad_seat": { last: Detail };
  /** a guest cannot play a rated game; register first */
  "table.guest_rated": object;
  /** only the player who made the table can seat the computer */
  "table.host_only": object;
  /** play: a host who does not play takes no seat, and must invite */
  "table.host_without_seat": object;
  /** you are not invited to this table */
  "table.not_invited": object;
  /** a game with the computer is never rated */
  "table.rated_computer": object;
  /** rated: a game from a position is never rated */
  "table.rated_position": object;
  /** every free seat is kept for somebody who is invited */
  "table.seats_kept": object;
  /** game: there is no {text}, only {known} */
  "table.unknown_game": { known: Detail; text: Detail };
  /** options: {game} has no option {text}; it has {known} */
  "table.unknown_option": { game: Detail; known: Detail; text: Detail };
  /** variant: {game} has no {text}, only {known} */
  "table.unknown_variant": { game: Detail; known: Detail; text: Detail };
}
