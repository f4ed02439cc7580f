"""Each level against the one below it. Two games in a row have the same luck, with the seats changed."""

from argparse import ArgumentParser
from itertools import pairwise

from bench.engines.duels import Duel, at_level, counted, new_host, play, told
from classique.engine.games import GAMES, set_table
from classique.engine.games.backgammon.stakes import Stakes
from classique.engine.judging.port import Engine
from classique.protocol.levels import LEVELS, NAMES


def main(parser: ArgumentParser, arguments: list[str]) -> None:
    parser.add_argument("game", choices=list(GAMES))
    parser.add_argument("--variant")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--points", type=int, help="of a match in backgammon or dominoes")
    parser.add_argument("--players", type=int, choices=(2, 4), help="in dominoes; four play in pairs")
    parser.add_argument("--seconds", type=float, default=0.9, help="for each move; a server gives up to 0.9")
    parser.add_argument("--levels", type=int, nargs="+", default=LEVELS)
    wish = parser.parse_args(arguments)
    company = {"players": wish.players, "teams": wish.players == 4} if wish.players else {}
    table = set_table(wish.game, wish.variant, {"points": wish.points, **company})
    for weaker, stronger in pairwise(wish.levels):
        hosts, scores, lucks = (new_host(1), new_host(2)), [], []
        players = [
            at_level(host, level, wish.seconds) for host, level in zip(hosts, (stronger, weaker), strict=True)
        ]
        for pair, seat in (divmod(number, 2) for number in range(wish.games)):
            duel = play(table, pair, (players[::-1] if seat else players) * 2)
            scores.append(duel.score(seat))
            if wish.game == "backgammon":
                lucks.append(luck_of(hosts[0].engine(wish.game), duel, seat))
        line = f"{wish.game}, {table.variant}: {NAMES[stronger]} against {NAMES[weaker]}: {counted(scores)}"
        if lucks:
            line += (
                f"; without luck {told([score - luck for score, luck in zip(scores, lucks, strict=True)])}"
            )
        print(line, flush=True)
        for host in hosts:
            host.close()


def luck_of(engine: Engine, duel: Duel, seat: int) -> float:
    """How much of the match the dice gave that seat.

    Between good players the dice drown the difference in hundreds of matches. The luck of a roll is 0 on
    average whoever judges it, so taking it off a result leaves the expected score as it is.
    """
    total = 0.0
    for event, (before, after) in zip(duel.record.events[1:], pairwise(duel.states), strict=True):
        if event["kind"] == "roll" and (luck := engine.luck(before, after)):
            stakes = Stakes.of(after)
            total += luck[1] * (stakes.won() - stakes.lost()) / 2 * (1 if luck[0] == seat else -1)
    return total
