// Every refusal that the server gives: its key, its English words and its details.
// Written by `python -m scripts.refusals`.

type Detail = string | number;

// biome-ignore format: one refusal to a line
export interface Refusals {
  "account.banned": object; // you are banned from this server
  "account.exists": object; // you have an account already; log out to make another
  "account.games_left_behind": { count: Detail }; // this account has a seat in {count} of your games, which would stay with the guest
  "account.none": object; // a guest has no account
  "account.not_the_password": object; // that is not your current password
  "account.password_length": { least: Detail; most: Detail }; // password must have {least} to {most} characters
  "account.too_many_guesses": object; // too many wrong passwords for this name; wait a little
  "account.unknown": { text: Detail }; // there is no account {text}
  "account.unknown_token": object; // this token is not known here; say hello without one to become a new guest
  "account.wrong_password": object; // the name or the password is wrong
  "analysis.dice_due": object; // the dice are due: name a roll, such as 3-1
  "analysis.needs_room": { game: Detail }; // {game} can be analysed only in a finished room
  "analysis.no_engine": object; // the engine gave no answer; the server's log has the cause
  "analysis.no_step": { last: Detail }; // step: the game's last is {last}
  "analysis.not_over": object; // a game can be analysed only once it is over
  "analysis.over": object; // the game is over here
  "analysis.own_game": object; // no engine helps with a game that you are playing
  "analysis.unreadable": object; // the game does not follow today's rules
  "analysis.unsupported": { cause: Detail }; // {cause}
  "analysis.what": object; // give either a game with its position, or a room with its step
  "archive.away": object; // past games cannot be reached just now; try again
  "archive.no_database": object; // past games are in a database that this node was not given
  "autoplay.real_time": object; // moves are made for you only in an untimed or per-move game
  "backgammon.ambiguous": { ways: Detail }; // the way makes a difference, so give each step: {ways}
  "backgammon.answer_double": object; // you are doubled: take or drop
  "backgammon.bad_id": object; // a position ID has 14 characters and is followed by a roll, as in 4HPwATDgc/ABMA 3-1
  "backgammon.bad_match_id": object; // the match ID has an impossible cube or roll: copy it again
  "backgammon.bad_xgid": { example: Detail }; // an XGID has 26 letters and hyphens, then its numbers, as in {example}
  "backgammon.beaver": object; // beavers and raccoons are not played here
  "backgammon.beyond_board": object; // the position ID has checkers beyond the board
  "backgammon.deadlock": object; // neither side can ever move
  "backgammon.direction": object; // checkers move from higher points to lower ones, in your own numbering
  "backgammon.empty_bar": object; // you have no checker on the bar to move
  "backgammon.empty_point": { point: Detail }; // you have no checker on {point} to move
  "backgammon.enter_first": object; // a checker on the bar must enter first
  "backgammon.head": object; // only one checker may leave the head in a turn, or two with a first roll of 3-3, 4-4 or 6-6
  "backgammon.impossible_double": object; // it has a double by a side that may not double
  "backgammon.late_double": object; // you may double only before you roll
  "backgammon.long_match": { most: Detail; points: Detail }; // it is from a match to {points} points, and the longest here is {most}
  "backgammon.match_id_length": object; // a match ID has 12 characters
  "backgammon.must_move": object; // you can move, so you must
  "backgammon.no_bar": object; // nothing is hit in long nardy, so no checker is on the bar
  "backgammon.no_double": object; // nobody has doubled
  "backgammon.no_roll": object; // the position ID must be followed by a roll of two dice from 1 to 6, like 3-1
  "backgammon.no_triple": object; // level: long nardy has no triple, so concede 1 or 2
  "backgammon.not_home": object; // you may bear off only when all your checkers are home
  "backgammon.other_code": object; // this code is not read here: copy the XGID or the GNU Backgammon ID
  "backgammon.play_all": { count: Detail; die: Detail }; // you must play {count} {die}s
  "backgammon.play_both": object; // you must play both dice
  "backgammon.play_higher": { die: Detail }; // you must play the {die}
  "backgammon.point_held": { point: Detail }; // your opponent holds the {point} point
  "backgammon.roll_first": object; // roll or double first
  "backgammon.rolled": object; // the dice are rolled already
  "backgammon.shared_point": { point: Detail }; // both sides have checkers on the {point} point
  "backgammon.six_in_a_row": object; // no step may make six points in a row until one of your opponent's checkers is past them
  "backgammon.step_count": object; // a play has one to four steps, like 24/18 13/11
  "backgammon.too_many_checkers": { most: Detail }; // a side has more than {most} checkers
  "backgammon.unreadable": { text: Detail }; // {text} is not a move: write it like 24/18 13/11, bar/22 or 6/off
  "backgammon.walled_in": object; // a side has six points in a row that nobody has passed
  "backgammon.wrong_dice": { die: Detail; other: Detail; play: Detail }; // {play} cannot be played with {die}-{other}
  "berserk.not_here": object; // only an arena that allows it has berserk
  "berserk.too_late": object; // you can go berserk only before your first move
  "bot.has_played": object; // an account that has played cannot become a bot; register another
  "chat.blank": object; // text: there is nothing in it to read
  "chat.muted": object; // you have been muted on this server
  "chess.ambiguous": { move: Detail }; // {move} fits several pieces: add the file or rank that yours starts from
  "chess.bad_castling_right": object; // a castling right has no king and rook to go with it
  "chess.bad_en_passant": object; // no pawn has just passed the en passant square
  "chess.beyond_engine": { colour: Detail }; // the engine cannot take this position: {colour} has more pieces than pawns could become
  "chess.cannot_go": { end: Detail; piece: Detail; square: Detail }; // the {piece} on {square} cannot go to {end}
  "chess.castling_blocked": object; // to castle, the rook must not have moved, and the king's way must be clear and not attacked
  "chess.castling_in_check": object; // you cannot castle out of check
  "chess.castling_lost": object; // you can no longer castle
  "chess.choose_promotion": { example: Detail }; // say what the pawn becomes: q, r, b or n, as in {example}
  "chess.fen_bad_move": { text: Detail }; // the move {text} after the FEN cannot be played
  "chess.fen_crazyhouse": object; // not a FEN: ~ belongs to crazyhouse
  "chess.fen_field": { text: Detail }; // {text} is not a field of a FEN
  "chess.fen_incomplete": object; // a FEN needs the pieces, then w or b for the side to move
  "chess.fen_no_castling": object; // add the castling rights after the side to move, or - for none
  "chess.fen_too_many_moves": { most: Detail }; // more than {most} moves follow the FEN
  "chess.fen_unreadable": { cause: Detail }; // not a FEN: {cause}
  "chess.in_check": object; // your king is in check
  "chess.into_check": object; // that would put your king in check
  "chess.move_number": { most: Detail }; // the move number is over {most}
  "chess.no_king": object; // each side needs a king
  "chess.no_promotion": object; // only a pawn that reaches the last rank is promoted
  "chess.no_such_move": { move: Detail; piece: Detail }; // no {piece} of yours can play {move}
  "chess.not_yours": { piece: Detail; square: Detail }; // the {piece} on {square} is not yours
  "chess.pawn_on_last_rank": object; // a pawn stands on the first or last rank
  "chess.pawn_or_bishop": { bishop: Detail; pawn: Detail }; // write {pawn} for the pawn, or {bishop} for the bishop
  "chess.too_many_pieces": { colour: Detail }; // {colour} has more than 16 pieces or more than 8 pawns
  "chess.two_kings": object; // a side has more than one king
  "chess.two_readings": { one: Detail; other: Detail }; // that can be {one} or {other}: write one of these
  "chess.unreadable": { text: Detail }; // {text} is not a move: write it like e2e4 or Nf3
  "chess.waiting_side_in_check": object; // the side that is not to move is in check
  "claim.not_begun": object; // not everybody has moved, so the game can only be aborted
  "claim.own_turn": object; // you can claim only against an opponent who is on turn
  "claim.per_move": object; // in a per-move game, a player has until the end of their turn
  "claim.too_early": object; // no opponent has been away for long enough
  "claim.untimed": object; // in an untimed game, a player has many days for a turn
  "clock.bad_turn": { least: Detail; most: Detail }; // clock.base: a per-move clock gives from {least} to {most} seconds
  "clock.bases_count": { seats: Detail }; // clock.bases needs a time for each of {seats} seats
  "clock.per_move_extras": object; // clock: a per-move clock has no increment, delay or odds
  "clock.too_long": { most: Detail }; // clock.base: at most {most} seconds, unless the clock is per_move
  "club.closed": { name: Detail }; // {name} has closed their account
  "club.fellow_moderator": object; // only the operator can act on a moderator
  "club.guest": { name: Detail }; // that needs an account, and {name} is a guest
  "club.members_only": object; // this server is for its members; log in, or register with a code
  "club.not_moderator": object; // only a moderator may do that
  "club.reset_stands": object; // undo: a password that has been reset cannot be brought back
  "club.token_needed": object; // this server is for its members; send Authorization: Bearer TOKEN
  "code.busy": object; // code: somebody else is using it just now; wait a little
  "code.expired": object; // code: this invitation has expired; ask for a new one
  "code.needed": object; // code: this server is for its members; you need an invitation code
  "code.not_found": object; // there is no such invitation code
  "code.revoked": object; // code: this invitation has been withdrawn; ask for a new one
  "code.too_many": { most: Detail }; // {most} codes are in use; revoke one first
  "code.used": object; // code: this invitation has been used up; ask for a new one
  "code.wrong": object; // code: this is not an invitation to this server; check it for a typo
  "contact.blocked": object; // one of you has blocked the other
  "contact.self": object; // player: you cannot follow or block yourself
  "contact.too_many": { most: Detail }; // this list is full at {most} players; remove one first
  "dominoes.fits_both": { tile: Detail }; // {tile} fits both ends: say {tile}:left or {tile}:right
  "dominoes.fits_neither": { tile: Detail }; // {tile} fits neither end
  "dominoes.fits_other": { end: Detail; tile: Detail }; // {tile} fits only the {end} end
  "dominoes.must_draw": object; // you must draw while the stock lasts
  "dominoes.must_lay": object; // you hold a tile that fits, so you must lay one
  "dominoes.not_held": { tile: Detail }; // you do not hold {tile}
  "dominoes.teams_need_four": object; // options.teams needs 4 players
  "dominoes.unreadable": { text: Detail }; // {text} is not a move: name a tile and an end, left or right, or say draw
  "draughts.ambiguous": { examples: Detail }; // several captures fit, so give each landing square, as in {examples}
  "draughts.backward_capture": object; // a man cannot capture backward
  "draughts.backward_move": object; // a man cannot move backward
  "draughts.bad_jump": object; // only a single piece of your opponent's can be jumped
  "draughts.bad_landing": { example: Detail }; // a king must land where it can go on capturing, as in {example}
  "draughts.bad_range": { text: Detail }; // the range {text} runs backwards
  "draughts.bad_square": { text: Detail }; // {text} is not a square or a range of numbered squares
  "draughts.blocked": { end: Detail }; // the way to {end} is blocked
  "draughts.fen_unreadable": object; // a PDN FEN gives the side to move, then White's and Black's pieces, as in W:W21,K22:B9-12
  "draughts.jumped_twice": object; // a captured piece stays on the board until the move ends, and cannot be jumped again
  "draughts.king_too_far": object; // a king moves one square
  "draughts.man_too_far": object; // a man moves one square
  "draughts.most_pieces": { example: Detail; most: Detail }; // you must take the most pieces, which is {most}, as in {example}
  "draughts.must_capture": { example: Detail }; // a capture is compulsory, as in {example}
  "draughts.must_go_on": { example: Detail }; // the capture must go on, as in {example}
  "draughts.no_diagonal": { end: Detail; start: Detail }; // {start} and {end} are not on one diagonal
  "draughts.no_square": { span: Detail; text: Detail }; // there is no dark square {text}: the squares are {span}
  "draughts.not_yours": { square: Detail }; // the piece on {square} is not yours
  "draughts.nothing_between": { end: Detail; start: Detail }; // there is nothing to capture between {start} and {end}
  "draughts.nothing_to_capture": object; // there is nothing to capture
  "draughts.occupied": { end: Detail }; // {end} is not free
  "draughts.shared_square": { square: Detail }; // two pieces stand on {square}
  "draughts.short_jump": object; // this piece jumps only a piece next to it, and lands just behind it
  "draughts.too_many_pieces": { colour: Detail; most: Detail }; // {colour} has more than {most} pieces
  "draughts.uncrowned": { square: Detail }; // the man on {square} stands on its crowning row; a king is written K{square}
  "draughts.unreadable": { example: Detail; text: Detail }; // {text} is not a move: write it like {example}
  "frame.bad_field": { fault: Detail; field: Detail }; // {field}: {fault}
  "frame.hello_first": object; // say hello first
  "frame.missing_field": { field: Detail }; // {field} is missing
  "frame.not_a_map": { fault: Detail }; // the frame must be one msgpack map: {fault}
  "frame.text": object; // a frame must be binary msgpack, not text
  "frame.too_deep": object; // the frame is nested too deeply
  "frame.unknown_request": { text: Detail }; // t: there is no request {text}
  "frame.unreadable": object; // the frame is not one msgpack map, with its strings in UTF-8
  "gift.no_clock": object; // time can be given only where the clocks run in real time
  "gift.rated": object; // no time can be given in a rated game
  "hint.not_here": object; // a hint is for your own casual game against the computer
  "hint.not_in_play": object; // the game is over or paused
  "hint.not_on_turn": object; // a hint is for your own turn
  "hint.under_way": object; // a hint is on its way already
  "history.bad_choice": { choices: Detail; field: Detail; text: Detail }; // {field} must be one of {choices}, and not {text}
  "history.bad_time": { field: Detail; text: Detail }; // {field} must be a time in milliseconds or a day such as 2026-03-31, and not {text}
  "history.busy": object; // many downloads are under way; try again in a minute
  "history.empty_span": object; // since must not be later than until
  "history.no_token": object; // send your token as Authorization: Bearer TOKEN
  "history.own_opponent": object; // nobody is their own opponent
  "holiday.too_long": { left: Detail; most: Detail }; // days: of the year's {most} days of holiday, you have {left} left
  "holiday.under_way": object; // you are on holiday already; end it first
  "import.after_the_end": object; // the game was over before it
  "import.bad_roll": object; // the dice cannot show that here
  "import.blocked": object; // no checker can move with that roll
  "import.bracket": { bracket: Detail }; // the bracket {bracket} has no partner
  "import.broken_zip": object; // the zip is damaged or cut short
  "import.busy": object; // wait for your other import to end
  "import.failed": object; // the file could not be read to its end; try again
  "import.large_file": { most: Detail }; // a file may have at most {most} MB: zip or split it
  "import.large_zip": { most: Detail }; // a zip may hold at most {most} MB: split it
  "import.long_game": { most: Detail }; // a game has at most {most} moves and rolls
  "import.match_length": { most: Detail }; // only matches to 1 to {most} points are played here, and no sessions for money
  "import.no_deals": object; // it was saved before its end, so its deals are not known
  "import.no_games": object; // no game was found: it takes PGN, PDN, .mat, dominoes or a zip
  "import.no_moves": object; // it has no moves
  "import.no_sheet": { cause: Detail }; // this JSON is not an export of dominoes: {cause}
  "import.no_winner": object; // it has no end, and another game follows
  "import.not_yours": object; // only a game that you have imported can be deleted
  "import.null_move": object; // it is a null move, and a player cannot pass
  "import.other_score": { score: Detail }; // the games before it give the score {score}
  "import.sealed_zip": { name: Detail }; // {name} is a zip, has a password or is packed in a rare way: unpack it first
  "import.set_position": object; // it has a position that was set up in mid-match
  "import.several_variants": { names: Detail }; // it fits several variants, so choose one: {names}
  "import.shelf_full": { most: Detail }; // you may keep {most} imported games: delete some
  "import.too_many": { most: Detail }; // a file may have at most {most} games: split it
  "invitation.accepted": object; // you have accepted this invitation
  "invitation.banned": { text: Detail }; // {text} is banned from this server
  "invitation.count": { free: Detail }; // invite must name a player for each free seat ({free}) that the computer does not get
  "invitation.inbox_full": { text: Detail }; // {text} has too many invitations to answer
  "invitation.self": object; // invite: you cannot invite yourself
  "invitation.too_many": object; // you have sent many invitations; wait a few minutes
  "invitation.twice": object; // invite: a player is named twice
  "lichess.bad_body": object; // the body is neither a whole form nor one JSON object
  "lichess.no_challenge": object; // you have no such challenge
  "lichess.no_game": object; // you have no game of chess with this id
  "lichess.not_uci": { text: Detail }; // {text} is not a move in UCI, such as e2e4
  "lichess.too_many": { most: Detail }; // list at most {most} at a time
  "lichess.unknown_game": object; // there is no game of chess with this id
  "lichess.yes_or_no": { text: Detail }; // say yes or no, and not {text}
  "limit.attended": { most: Detail }; // a connection may attend {most} tournaments
  "limit.connections": { most: Detail }; // an address may have {most} connections
  "limit.discarded_tables": object; // you have made many tables and not played; wait a little
  "limit.open_tables": { most: Detail }; // you have {most} tables open; end one first
  "limit.open_tournaments": { most: Detail }; // you organise {most} unfinished tournaments; end one first
  "limit.too_fast": { what: Detail }; // that is too fast ({what}); wait a little
  "limit.tournaments_a_day": { most: Detail }; // an account may organise {most} tournaments a day
  "limit.unfinished_games": { most: Detail }; // you have {most} unfinished games; end one first
  "limit.watched_rooms": { most: Detail }; // a player may watch {most} rooms
  "list.bad_cursor": object; // cursor must be one that an earlier page gave
  "list.bad_limit": { most: Detail }; // limit must be a whole number from 1 to {most}
  "list.bad_number": { field: Detail }; // {field} must be a whole number
  "list.bad_search": object; // q must be the beginning of a name
  "list.unknown_game": { text: Detail }; // there is no game {text}
  "move.empty_square": { square: Detail }; // there is no piece on {square}
  "name.bad_character": { text: Detail }; // name may hold letters, digits, _, -, spaces and ' after a letter, but not {text}
  "name.fixed": object; // name: an account keeps its name
  "name.length": { least: Detail; most: Detail }; // name must have {least} to {most} characters
  "name.lookalike": object; // name: it looks too much like that of another account
  "name.registered": object; // name: it belongs to an account
  "name.reserved": object; // name: it looks like one that the site itself uses; choose another
  "name.retired": object; // name: it was that of an account that is closed; choose another
  "name.taken": object; // name: it is taken
  "offer.account_closed": object; // a player of this game has closed their account
  "offer.before_play": object; // in a tournament, everybody must have moved first
  "offer.conceded_first": object; // your opponent has offered to concede: answer that first
  "offer.no_level": object; // level: concede 1 for a single game, 2 for a gammon or 3 for a backgammon
  "offer.none": { what: Detail }; // nobody has offered you a {what}
  "offer.not_in_this_game": { what: Detail }; // this game has no {what} by agreement
  "offer.not_made": { what: Detail }; // you have no offer of a {what} that stands
  "offer.nothing_to_concede": object; // this game can only be resigned as a whole
  "offer.nothing_to_take_back": object; // you have no move to take back
  "offer.rated_takeback": object; // a rated game has no takeback
  "offer.rematch_begun": object; // the rematch has begun already
  "offer.rematch_too_early": object; // a rematch follows a game that is over
  "offer.too_soon": { what: Detail }; // wait a little before you offer a {what} again
  "picture.not_drawn": object; // the picture cannot be drawn just now; try again
  "player.computer": { text: Detail }; // {text} is a seat of the computer's, and no person
  "player.unknown": { text: Detail }; // there is no player {text}
  "position.bare_address": object; // the address holds no position: copy the position from that page
  "position.empty": object; // position: it is empty
  "position.game_record": object; // this is a game's record, with no FEN: copy the FEN of one position
  "position.other_option": { chosen: Detail; option: Detail; value: Detail }; // it needs the option {option} to be {value}, not {chosen}
  "position.other_variant": { chosen: Detail; variant: Detail }; // it is of the variant {variant}, not {chosen}: choose that one
  "position.over": object; // the game is already over
  "position.several": object; // there are several positions in it: paste only one
  "position.unknown_variant": { text: Detail }; // it is of {text}, which is not played here
  "position.unsupported": { game: Detail }; // position: {game} cannot start from a position
  "push.bad_auth": object; // keys.auth: it must be 16 bytes in base64url
  "push.bad_endpoint": object; // endpoint: it must be a plain https:// address
  "push.bad_key": object; // keys.p256dh: it must be a point on P-256, as 65 bytes in base64url
  "push.unlisted_host": { host: Detail }; // endpoint: this server sends nothing to {host}
  "puzzle.no_such_game": { game: Detail }; // game: {game} has no puzzles
  "puzzle.none": object; // there is no puzzle from your own mistakes just now
  "puzzle.unknown": object; // there is no such puzzle
  "puzzle.what": object; // give a game, a puzzle or daily
  "query.bad_flag": { name: Detail }; // {name} must be 1 or 0
  "report.about_you": object; // a report about you is for another moderator to close
  "report.full": object; // your report of this player is full, and waits for a moderator
  "report.not_there": object; // that player has neither played nor spoken here
  "report.queue_full": object; // the moderators' queue is full; tell one of them yourself
  "report.self": object; // you cannot report yourself
  "report.too_many": { most: Detail }; // {most} of your reports still wait for a moderator
  "report.where": object; // room: a report names either a room or a tournament
  "resume.away": { name: Detail }; // {name} is not at the board, and the game goes on only when everybody is
  "resume.not_paused": object; // the game is not paused
  "review.not_done": object; // the game has no finished review; ask for one first
  "review.not_over": object; // a game can be reviewed only once it is over
  "review.queue_full": { seconds: Detail }; // too many games are waiting for a review; try again in {seconds} s
  "review.share_full": { most: Detail; seconds: Detail }; // you are waiting for {most} reviews already; try again in {seconds} s
  "room.both_seated": object; // the account has a seat of its own in this room
  "room.full": object; // every seat is taken
  "room.left": object; // you have left this game
  "room.luck_seen": object; // a rated game counts once its dice or tiles are shown, so it can only be resigned
  "room.not_seated": object; // you have no seat in this room
  "room.not_started": object; // the game has not started
  "room.not_your_turn": object; // it is not your turn
  "room.other_game_begun": object; // another game of yours has just begun
  "room.over": object; // the game is over
  "room.paused": object; // the game is paused
  "room.stale": { current: Detail; step: Detail }; // the game is at step {current}, not {step}
  "room.too_late_to_abort": object; // everybody has moved, so the game can only be resigned
  "room.too_new": object; // what is stored of this is damaged; tell whoever runs the server
  "room.too_often": { most: Detail }; // that can be done {most} times in one game
  "room.tournament": object; // the rules of the tournament do not allow that
  "room.unknown": object; // there is no such room
  "route.bad_method": object; // method not allowed
  "route.not_a_monitor": object; // this is for the server's own machine, or --metrics-from
  "route.unknown": object; // not found
  "season.bad_zone": { text: Detail }; // zone: {text} is not a time zone, as Europe/Kyiv is
  "season.full": { most: Detail }; // the season is full, with {most} evenings
  "season.guest": object; // a guest cannot make a season; register first
  "season.maker_only": object; // only the season's maker or a moderator can do that
  "season.many_merged": { most: Detail }; // a season can merge {most} names
  "season.no_date": object; // this tournament has no date until it begins
  "season.no_row": object; // that player is not in the season's table
  "season.organiser_only": object; // only the organiser or a moderator can do that
  "season.points_comma": { text: Detail }; // points: {text} may be one number or two; use spaces, or a decimal point
  "season.points_count": { most: Detail }; // points: give them for 1 to {most} places
  "season.points_range": { most: Detail; text: Detail }; // points must be from 0 to {most}, with at most two decimals, and {text} is not
  "season.points_rise": { place: Detail }; // points: place {place} would get more than the one above it
  "season.points_word": { text: Detail }; // points: {text} is not a number
  "season.private": object; // a season is public, so it cannot have a private tournament
  "season.too_far": object; // the next week that is free is over a year away
  "season.too_many": { most: Detail }; // you have {most} seasons; delete one first
  "season.two_people": { one: Detail; other: Detail }; // {one} and {other} played in the same evening, so they are two people
  "season.unknown": object; // there is no such season
  "season.unplayed": object; // this tournament ended before any game
  "seek.both_forms": object; // tables: give either these or the fields of one table, not both
  "seek.gone": object; // that seek has ended
  "seek.odds": object; // clock.bases: a seek cannot choose its seat, so make a table for odds
  "seek.own": object; // you cannot take your own seek
  "seek.table_count": { most: Detail }; // tables: a seek has 1 to {most} of them
  "server.failed": object; // the server failed to carry out the request
  "server.failing": object; // a part of the server keeps failing; its log says which
  "server.restoring": object; // the server is being restored from a backup; try again soon
  "server.store_away": object; // the store cannot be reached; try again
  "table.accounts_only": object; // a rated game is between players with accounts
  "table.bad_option": { allowed: Detail; option: Detail }; // options.{option} must be {allowed}
  "table.bad_seat": { last: Detail }; // seat must be a free one from 0 to {last}
  "table.guest_rated": object; // a guest cannot play a rated game; register first
  "table.host_only": object; // only the player who made the table can seat the computer
  "table.host_without_seat": object; // play: a host who does not play takes no seat, and must invite
  "table.not_invited": object; // you are not invited to this table
  "table.rated_computer": object; // a game with the computer is never rated
  "table.rated_odds": object; // rated: a game with odds is never rated
  "table.rated_position": object; // rated: a game from a position is never rated
  "table.reuse_special": object; // reuse: only for an open table, with no position or odds
  "table.seats_kept": object; // every free seat is kept for somebody who is invited
  "table.unknown_game": { known: Detail; text: Detail }; // game: there is no {text}, only {known}
  "table.unknown_option": { game: Detail; known: Detail; text: Detail }; // options: {game} has no option {text}; it has {known}
  "table.unknown_variant": { game: Detail; known: Detail; text: Detail }; // variant: {game} has no {text}, only {known}
  "text.too_long": { lines: Detail; most: Detail }; // the text may have {most} characters, in {lines} lines
  "token.bad_name": { most: Detail }; // name: a token's has 1 to {most} characters
  "token.logged_out": object; // you have been logged out
  "token.not_allowed": object; // a program's token cannot do that; log in with the password
  "token.too_many": { most: Detail }; // you have {most} tokens; revoke one first
  "tournament.accounts_only": object; // a rated tournament is for accounts; register first
  "tournament.arena_clock": object; // clock: an arena needs a clock for the whole game
  "tournament.bad_duration": { least: Detail; most: Detail }; // duration must be from {least} to {most} seconds
  "tournament.bad_name": { most: Detail }; // name must have 1 to {most} characters that can be seen
  "tournament.bad_rest": { most: Detail }; // rest must be from 0 to {most} seconds
  "tournament.bad_rounds": { most: Detail }; // rounds must be from 1 to {most}
  "tournament.bad_winners": object; // winners must be the seats of one side, or none for a draw
  "tournament.described_often": { most: Detail }; // a description can be changed {most} times
  "tournament.entered": object; // you have entered this tournament already
  "tournament.expelled": object; // you have been expelled from this tournament
  "tournament.full": { most: Detail }; // the tournament is full, with {most} entrants
  "tournament.guest_organiser": object; // a guest cannot organise a tournament; register first
  "tournament.guest_partner": { name: Detail }; // {name} is a guest, and this tournament is rated
  "tournament.in_too_many": { most: Detail; name: Detail }; // {name} is in {most} unfinished tournaments already
  "tournament.knocked_out": object; // you have been knocked out
  "tournament.moved_on": object; // the knockout has gone on from that result
  "tournament.no_board": object; // that room is not a board of this tournament
  "tournament.no_entrant": object; // that player has not entered this tournament
  "tournament.no_games": object; // no game of this tournament has started
  "tournament.no_pairs": object; // partner: this tournament is not played in pairs
  "tournament.no_trf": object; // only a Swiss or a round robin has a TRF
  "tournament.not_agreed": { name: Detail }; // {name} has not agreed to play yet
  "tournament.not_begun": object; // the tournament has not begun
  "tournament.not_entered": object; // you have not entered this tournament
  "tournament.odds": object; // clock.bases: a tournament is played without time odds
  "tournament.organiser_only": object; // only the organiser can do that
  "tournament.over": object; // the tournament is over
  "tournament.own_partner": object; // partner: you cannot be your own partner
  "tournament.pairing_failed": object; // the round could not be paired; it is tried again
  "tournament.partner_taken": { name: Detail }; // {name} is not free to be your partner
  "tournament.start_far": object; // starts must be within a year
  "tournament.start_past": object; // starts: that time, in milliseconds since 1970, has passed
  "tournament.too_few": object; // at least two must have entered
  "tournament.too_late": object; // it is too late to enter this tournament
  "tournament.too_long": object; // the tournament has had too many changes to take another
  "tournament.too_many_rounds": { entrants: Detail; most: Detail }; // rounds: {entrants} entrants can be paired for at most {most}
  "tournament.too_often": { most: Detail }; // you have entered {most} times already
  "tournament.two_sides": object; // options: a tournament's game is between two players, or two pairs
  "tournament.under_way": object; // play is under way, or that round is not the next
  "tournament.unknown": object; // there is no such tournament
  "wooden.arena": object; // wooden: an arena cannot be played at wooden boards
  "wooden.bad_name": { most: Detail; text: Detail }; // {text} is not a name: that has up to {most} visible characters, with a letter or a digit
  "wooden.banned": { name: Detail }; // {name} is banned
  "wooden.bye": { board: Detail }; // board {board} is a bye, and has no game
  "wooden.enter_member": object; // only a moderator can enter a member; enter them by name
  "wooden.entered": { name: Detail }; // that person has been entered already, as {name}
  "wooden.final": object; // the evening is over, so a result that goes on a profile is final
  "wooden.listed_twice": { name: Detail }; // the list has that person already, as {name}
  "wooden.long_list": { most: Detail }; // a list may have {most} names
  "wooden.name_or_player": object; // each entrant needs either a name or a player
  "wooden.needs_partner": { name: Detail }; // {name} needs a partner
  "wooden.no_board": { board: Detail; round: Detail }; // round {round} has no such game on board {board}
  "wooden.no_moves": object; // a game at a wooden board has a result, and no moves
  "wooden.not_by_name": object; // only somebody who is in it by name can be given another
  "wooden.online": object; // this tournament is not played at wooden boards
  "wooden.out": { name: Detail }; // {name} has been expelled or knocked out
  "wooden.rated": object; // only a moderator can run a rated evening at wooden boards
  "wooden.round_over": object; // that round is over, so its board can only get another result
  "wooden.scored": { board: Detail }; // board {board} has another result already, which stays
  "wooden.unclear_list": object; // it is unclear which column has the names; paste only that one, or with its heading
}
