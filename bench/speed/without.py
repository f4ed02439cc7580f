"""A server with one short cut turned off: `python without.py NAME serve ...`."""

import sys

from classique.engine.games import chess
from classique.engine.games.chess import plain
from classique.server.cli import main
from classique.server.ws import reader, socket

SHORT_CUTS = {
    "at_once": (socket, "answer_at_once", lambda *_: False),
    "short_request": (reader.Reader, "short_request", lambda *_: None),
    "plain_move": (plain, "play", lambda *_: None),
    "legal_list": (chess, "legal_moves", lambda board, *_: sorted(move.uci() for move in board.legal_moves)),
}

if __name__ == "__main__":
    setattr(*SHORT_CUTS[sys.argv.pop(1)])
    main()
