"""Stories that between them use every feature that keeps something in Redis."""

import asyncio

from classique.client import Clock
from classique.lobby.redis.check import open_redis
from classique.lobby.rooms import keys as room_keys
from tests.rig.clubs import join, promote
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down
from tests.rig.push import Device
from tests.rig.puzzles import made_of
from tests.rig.waiting import eventually


async def a_day_at_the_club(node, client, member, wire):
    one, two = await member(node), await member(node)
    await (await client(node)).login(one.player.name, PASSWORD)
    await two.change_password(PASSWORD, PASSWORD)
    await (bot := await member(node)).become_bot()
    await bot.make_token("spare")
    await bot.revoke_token((await bot.tokens())[0]["id"])
    await client(node, token=await bot.make_token("engine"))
    await one.request("follow", player=two.player.id)
    await one.api.search("Mem")
    await one.past.forget((await one.api.import_games("1. e4 e5\n\n1. d4 d5"))["rooms"][0])
    rooms = await asyncio.gather(*(each.seek("chess", clock=Clock(600), rated=True) for each in (one, two)))
    await rooms[0].chat("good luck")
    await play(rooms, FOOLS_MATE)
    await rooms[0].until(lambda: rooms[0].ratings)
    await one.puzzles.solve((await made_of(one, rooms[0].id))[0], [], give_up=True)
    await rooms[0].offer("rematch")
    await rooms[1].accept("rematch")
    await two.subscribe(**Device(f"https://127.0.0.1:{node.port}").subscription)
    await one.request("create", game="chess", invite=[two.player.id])
    cup = await one.tournaments.organise("Cup", "knockout", "chess", clock=Clock(60, per_move=True))
    for each in (one, two):
        await each.tournaments.enter(cup.id)
    await cup.say("welcome")
    await cup.begin()
    await (await anext(cup.games())).resign()
    await cup.until(lambda: cup.frame["winners"])
    await one.seasons.add(season := await one.seasons.make("Autumn"), cup.id)
    await one.api.season(season)

    host, guest = await wire(node), await wire(node)
    await host.ok("lobby")
    await guest.ok("wish", games=["backgammon"])
    await host.ok("seek", game="backgammon")
    await guest.next("notice", kind="seeking")
    for game in ("chess", "dominoes"):
        await host.ok("seek", game=game)
    await host.ok("unseek")
    table = (await host.ok("create", game="draughts"))["room"]
    await host.ok("watch", room=table)
    await guest.ok("seek", game="draughts")
    await guest.next("matched")
    room = (await host.ok("create", game="chess", private=True, clock={"base": 600}))["room"]
    await guest.ok("join", room=room)
    await host.ok("create", game="chess", clock={"base": 5, "per_move": True}, computer=1)
    await host.next("notice", kind="hurry")
    await node.metrics()


async def a_word_with_a_moderator(store, node, client):
    one, two = [await join(await client(node), store) for _ in range(2)]
    await promote(store, one.player.name)
    await one.desk.report((await sit_down(one, two))[0].id, two.player.id)
    await one.desk.close_report((await one.desk.read())["reports"][0]["id"])
    await one.desk.make_account("Іван Петренко")
    await anext(one.members())
    await one.desk.announce("We meet on Friday")
    await one.holiday(1)
    await one.desk.ban(two.player.id)
    await one.desk.mute((three := await join(await client(node), store)).player.id)
    await three.close_account(PASSWORD)


async def a_late_word(store, node, client):
    """In a rated game that has gone to the archive."""
    async with open_redis(store.url) as link:
        (room,) = await link.call("HKEYS", room_keys.RATED)
        await eventually(lambda: link.call("GET", room_keys.LEDGER_MOVED))
    await (await (await client(node)).watch(room.decode())).chat("well played")
    await node.metrics()
