"""Runs in GNU Backgammon's own Python. It reads questions as JSON, and prints each answer behind a mark."""

import json
import sys

import gnubg


def plays(position, dice):
    gnubg.command(f"set board {position}")
    gnubg.command(f"set dice {dice[0]} {dice[1]}")
    hints = gnubg.hint(5000) or {}
    return [gnubg.parsemove(hint["move"]) for hint in hints.get("hint", ())]


def imported(path):
    gnubg.command(f'import mat "{path}"')
    match = gnubg.match(0, 0)
    return {
        "names": [match["match-info"][side]["name"] for side in "XO"],
        "moves": sum(
            step["action"] in ("move", "double", "take", "drop")
            for game in match["games"]
            for step in game["game"]
        ),
        "games": [[game["info"]["winner"], game["info"].get("points-won")] for game in match["games"]],
    }


def analysed(path):
    gnubg.command(f'import mat "{path}"')
    # Its "world class" setting: two plies, for up to 8 plays within 0.16 of the best.
    gnubg.command("set analysis movefilter 2 0 0 8 0.16")
    gnubg.command("analyse match")
    return gnubg.match(analysis=1, boards=0, statistics=1)


for setting in (
    "confirm new off",
    "automatic roll off",
    "automatic game off",
    "player 0 human",
    "display off",
):
    gnubg.command(f"set {setting}")
gnubg.command("set evaluation chequerplay evaluation plies 0")
gnubg.command("new game")
for question, *arguments in json.load(sys.stdin):
    answer = {"plays": plays, "imported": imported, "analysed": analysed}[question](*arguments)
    print("\nANSWER", json.dumps(answer), file=sys.stderr, flush=True)
