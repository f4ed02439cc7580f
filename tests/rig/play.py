"""Short ways to get players to a table and through a game."""

import asyncio
import random

PASSWORD = "correct horse"
FOOLS_MATE = ["f2f3", "e7e5", "g2g4", "d8h4"]


async def sit_down(first, second, game="chess", **table):
    """Both players' rooms, in seat order, once the game has started."""
    one = await first.create(game, seat=0, **table)
    two = await second.join(one.id)
    for room in (one, two):
        await room.until(lambda room=room: room.status != "waiting")
    return one, two


async def play(rooms, actions):
    """Plays each action for whichever seat is on turn, and waits until all rooms have seen it."""
    for action in actions:
        mover = next(room for room in rooms if room.seat is not None and room.turn == room.seat)
        await mover.act(action)
        for room in rooms:
            await room.until(lambda room=room, mover=mover: room.seq >= mover.seq)


async def play_and_resign(rooms):
    """Seat 1 loses a game of chess as soon as that counts for a rating."""
    await play(rooms, FOOLS_MATE[:2])
    await rooms[1].resign()


async def play_at_random(rooms, seed=0):
    async def bot(room):
        chooser = random.Random(f"{seed}/{room.seat}")
        async for turn in room.turns():
            await room.act(chooser.choice(turn.actions), turn.step)

    await asyncio.gather(*map(bot, rooms))
