"""Long nardy as plainly as it can be written, to hold the real rules against. It shares no code with them.

The board is one ring of 24 cells. A side is a list of its checkers, each as the pips that it has made.
"""

from itertools import permutations

LAP, HOME = 24, 18


def cell(side, made):
    return (12 * side + made) % LAP


def is_walled(mine, theirs):
    cells = {cell(0, made) for made in mine if made < LAP}
    return "xxxxxx" in "".join(".x"[cell(1, made) in cells] for made in range(max(theirs) + 1, LAP))


def may_step(mine, theirs, made, die):
    if made + die >= LAP:
        return min(mine) >= HOME and (made + die == LAP or made == min(mine))
    return cell(1, made + die) not in theirs


def sequences(mine, theirs, dice, heads):
    """Every way to play the dice in this order, with every way to stop short."""
    yield [], mine
    for made in set(mine) - {LAP} if dice else ():
        if (made == 0 and not heads) or not may_step(mine, theirs, made, dice[0]):
            continue
        after = list(mine)
        after[after.index(made)] = min(LAP, made + dice[0])
        if not is_walled(after, theirs):
            for later, end in sequences(after, theirs, dice[1:], heads - (made == 0)):
                yield [(made, dice[0]), *later], end


def plays(mine, theirs, roll):
    """Each legal play as it is written, with the checkers after it."""
    heads = 2 if not any(mine) and roll in ((3, 3), (4, 4), (6, 6)) else 1
    orders = [roll * 2] if roll[0] == roll[1] else permutations(roll)
    found = [each for order in orders for each in sequences(mine, theirs, order, heads)]
    most = max((len(steps), sum(die for _, die in steps)) for steps, _ in found)
    return {
        written(steps): sorted(end)
        for steps, end in found
        if steps and (len(steps), sum(die for _, die in steps)) == most
    }


def written(steps):
    hops = sorted(((LAP - made, max(0, LAP - made - die)) for made, die in steps), reverse=True)
    return " ".join(f"{start}/{end or 'off'}" for start, end in hops)


def counts(checkers):
    """As the view has a side."""
    return (*(checkers.count(LAP - point) for point in range(LAP + 1)), 0)


def near_a_wall(chooser):
    """Random play makes few walls. Here one side has most of one, with the other behind it."""
    first = chooser.randrange(1, LAP - 5)
    theirs = chooser.choices(chooser.choices(range(first), k=4), k=15)
    near = [cell(1, made) for made in range(first - 6, first + 6) if made % LAP not in theirs]
    mine = chooser.sample(near[-6:], 5) + chooser.choices(chooser.choices(near, k=3), k=10)
    return near_a_wall(chooser) if is_walled(mine, theirs) or is_walled(theirs, mine) else (mine, theirs)


def turns(chooser):
    """Of random games, each followed by fifty turns near a wall."""

    def turn(mine, theirs):
        roll = chooser.randint(1, 6), chooser.randint(1, 6)
        return mine, theirs, roll, plays(mine, theirs, roll)

    while True:
        mine, theirs = [0] * 15, [0] * 15
        while min(theirs) < LAP:
            yield (taken := turn(mine, theirs))
            mine, theirs = theirs, chooser.choice(sorted(taken[3].values()) or [mine])
        for _ in range(50):
            yield turn(*near_a_wall(chooser))
