"""Chess and chess960 under the FIDE rules, on python-chess."""

from collections.abc import Sequence

import chess
import msgspec

from classique.engine.facts import Moved
from classique.engine.formats import tagged
from classique.engine.formats.pasted import Setup
from classique.engine.formats.record import Export, Record
from classique.engine.formats.transcript import Transcript
from classique.engine.games.chess import odds, setups
from classique.engine.games.chess.fen import board_of, read_fen, spelled_out
from classique.engine.games.chess.legal import legal_moves
from classique.engine.games.chess.material import check_reachable
from classique.engine.games.chess.mating import can_mate
from classique.engine.games.chess.position import Position, seat_of
from classique.engine.refusals import BadRequest
from classique.engine.rules import FORCED, Chance, Choice, Rules, Wanted
from classique.engine.table import Table
from classique.protocol.values import Result, View

_OPENING = Position.of(chess.Board())
_STORED = msgspec.msgpack.Decoder(tuple[str, bool, tuple[bytes, ...]])


class Chess(Rules[Position]):
    name = "chess"
    variants = ("standard", "chess960")
    negotiable = True
    collection = Export("pgn", "application/x-chess-pgn", "")
    exported_of_a_move = tagged.OF_A_MOVE
    repeats_start = True
    position_example = "r1bqkbnr/pppp1ppp/2n5/1B2p3/4P3/5N2/PPPP1PPP/RNBQK2R b KQkq - 3 3"

    def shuffle(self, table: Table) -> Chance:
        return Chance((960,)) if table.variant == "chess960" and table.position is None else FORCED

    def read_position(self, text: str, table: Table) -> Setup:
        return setups.pasted(text, table.variant)

    def write_position(self, state: Position) -> str:
        return state.fen

    def odds(self, variant: str) -> dict[str, list[str]]:
        return odds.positions() if variant == "standard" else {}

    def start(self, table: Table, numbers: Sequence[int]) -> Position:
        if table.position is None:
            return Position.of(chess.Board.from_chess960_pos(numbers[0])) if numbers else _OPENING
        position = Position.of(read_fen(table.position, chess960=table.variant == "chess960"))
        if position.result():
            raise BadRequest("position.over", "the game is already over")
        return position

    def wanted(self, state: Position) -> Wanted:
        return state.result() or Choice(seat_of(state.board.turn))

    def legal(self, state: Position) -> list[str]:
        return legal_moves(state.board, state.cells, state.check)

    def apply(self, state: Position, action: str) -> tuple[Position, Moved]:
        return state.after(action)

    def forfeit(self, state: Position, seat: int, reason: str) -> Position | Result:
        opponent = chess.BLACK if seat == 0 else chess.WHITE
        if not can_mate(state.board, opponent):
            return Result((), reason)
        return super().forfeit(state, seat, reason)

    def check_engine_takes(self, state: Position) -> None:
        check_reachable(state.board)

    def likeness(self, state: Position) -> object:
        return state.cells, state.board.turn

    def view(self, state: Position) -> View:
        return {"fen": state.fen}

    def export(self, record: Record) -> Export:
        fen = record.events[0]["view"]["fen"]
        tags = {"Variant": "Chess960"} if record.table.variant == "chess960" else {}
        if tags or fen != chess.STARTING_FEN:
            tags |= {"SetUp": "1", "FEN": fen}
        score, texts = tagged.score(record), [event["text"] for event in record.moves]
        text = tagged.moves(record, texts, score, int(fen.split()[-1]))
        return Export("pgn", "application/x-chess-pgn", tagged.head(record, score, tags, tagged.PGN) + text)

    def read_export(self, text: str) -> Transcript | None:
        tags = tagged.read_tags(text)
        if tags.get("Variant") != "Chess960" or "Commitment" not in tags:
            return None
        commitment, secret, start = tags["Commitment"], tags.get("Secret"), {"fen": tags.get("FEN")}
        return Transcript(self.name, "chess960", commitment=commitment, secret=secret, initial=start)

    def dump(self, state: Position) -> bytes:
        return msgspec.msgpack.encode((state.fen, state.board.chess960, state.seen))

    def load(self, data: bytes) -> Position:
        fen, chess960, seen = _STORED.decode(data)
        board = board_of(fen, cells := spelled_out(fen), chess960)
        return Position(board, cells, fen, board.is_check(), seen)
