"""Stories that between them send every request."""

from bench.crowded import WORST
from bench.everything import events
from classique.lobby.tournaments.entries import TOURNAMENT
from tests.rig.play import PASSWORD
from tests.rig.push import Device
from tests.rig.waiting import eventually

RAPID = {"game": "chess", "clock": {"base": 600}}


async def an_account(club):
    ask, wire, name = club.meter.ask, await club.wire(), club.new_name()
    await ask(wire, "ping")
    await ask(wire, "register", name=name, password=PASSWORD)
    await ask(wire, "logout")
    await ask(wire, "hello", "a new guest")
    await ask(wire, "login", name=name, password=PASSWORD)
    await ask(wire, "change_password", old=PASSWORD, new=PASSWORD)
    await ask(wire, "make_token", name="engine")
    await ask(wire, "revoke_token", token=(await ask(wire, "tokens"))["tokens"][0]["id"])
    await ask(wire, "become_bot")
    await ask(wire, "pushkey")
    await ask(wire, "subscribe", **(device := Device("https://127.0.0.1:1").subscription))
    await ask(wire, "unsubscribe", **device)
    await ask(wire, "close_account", password=PASSWORD)


async def the_secretary_comes(club):
    ask, wire, other = club.meter.ask, await club.wire(), club.members[-1].id
    await ask(wire, "hello", "the secretary", token=club.tokens[0])
    for t in ("mine", "contacts", "members", "lobby", "unlobby", "history", "results", "desk", "desk_record"):
        await ask(wire, t)
    await ask(wire, "mine", "one room", rooms=[next(iter(club.unfinished))])
    for t in ("versus", "inspect", "follow", "unfollow", "block", "unblock"):
        await ask(wire, t, player=other)
    await ask(wire, "visibility", hidden=False)
    await ask(wire, "wish", games=[])
    await ask(wire, "announce", text=club.new_name())
    await ask(wire, "holiday", "begun", days=1)
    await ask(wire, "holiday", "ended", days=0)
    await ask(wire, "revoke_code", code=(await ask(wire, "make_code"))["code"]["code"])
    made = await ask(wire, "make_account", name=club.new_name())
    await ask(wire, "moderate", player=made["player"]["id"], what="ban")
    await wire.socket.close()


async def tables(club):
    ask, boss, rival = club.meter.ask, club.boss, club.rival
    await ask(boss, "seek", **RAPID)
    await ask(boss, "unseek")
    await ask(boss, "take", seek=(await rival.ok("seek", **RAPID))["seek"])
    await ask(boss, "abort", room=(await boss.next("matched"))["room"])
    await ask(boss, "refuse", room=(room := await _table(rival, invite=[boss.player["id"]])))
    await ask(rival, "seen", room=room)
    await ask(boss, "fill", room=(room := await _table(boss)), computer=1)
    await ask(boss, "hint", room=room)
    await boss.ok("abort", room=room)
    room = next(room for room, game in club.unfinished.items() if game == "backgammon")
    await ask(boss, "autoplay", room=room, moves=False)


async def a_game(club):
    ask, boss, rival = club.meter.ask, club.boss, club.rival
    await ask(boss, "abort", room=(await ask(boss, "create", **RAPID))["room"])
    await ask(boss, "join", room=(room := await _table(rival, seat=1)))
    for wire in (boss, rival):
        await ask(wire, "watch", room=room, legal=True)
    for wire in (boss, rival) * 2:
        legal = await ask(wire, "legal", room=room)
        await ask(wire, "act", room=room, step=legal["step"], action=legal["actions"][-1])
    await ask(rival, "chat", room=room, text="гарної гри")
    await ask(boss, "give_time", room=room)
    for wire, t, what in ((boss, "retract", "draw"), (rival, "decline", "draw"), (rival, "accept", "pause")):
        await ask(boss, "offer", room=room, what=what)
        await ask(wire, t, room=room, what=what)
    await ask(boss, "resume", room=room)
    # Nobody has been away for long enough.
    await ask(rival, "claim", "refused", room=room)
    await ask(boss, "resign", room=room)
    await ask(rival, "unwatch", room=room)
    await ask(boss, "report", room=room, player=rival.player["id"])
    await ask(boss, "close_report", report=(await boss.ok("desk"))["reports"][0]["id"])


async def long_games(club):
    ask, wire = club.meter.ask, await club.wire()
    for note, game in (("a long game of chess", club.long_chess), ("a long match", club.long_match)):
        room = await club.store(game, secretary=False)
        await ask(wire, "watch", f"{note}, not in memory", room=room)
        await ask(wire, "watch", note, room=room)
        await ask(wire, "watch", f"{note}, its end", room=room, last=200)
        await ask(wire, "analyse", note, room=room, step=game[0].step - 2, lines=0)
    await wire.socket.close()


async def a_crowded_position(club):
    ask, boss, rival, note = club.meter.ask, club.boss, club.rival, "a crowded position"
    table = {"game": "draughts", "variant": "international", "position": WORST["international"]}
    room = (await ask(boss, "create", note, seat=0, **table))["room"]
    await ask(rival, "join", note, room=room)
    await ask(boss, "watch", note, room=room, legal=True)
    legal = await ask(boss, "legal", note, room=room)
    await ask(boss, "act", note, room=room, step=legal["step"], action=legal["actions"][-1])
    await club.meter.call("GET /api/rooms/{id}/export", note, id=room)
    await ask(boss, "analyse", note, lines=0, **table)


async def learning(club):
    ask, boss = club.meter.ask, club.boss
    await ask(boss, "analyse", game="chess", moves=["a2a3", "h7h6"])
    await ask(
        boss, "solve", puzzle=(await ask(boss, "puzzle", game="chess"))["puzzle"], moves=[], give_up=True
    )
    room = await club.store(club.short_chess)
    await ask(boss, "review", room=room)

    async def is_done():
        return (await club.meter.http.get(f"/api/rooms/{room}/review")).json()["status"] == "done"

    await eventually(is_done, 40)
    await club.meter.call("GET /api/rooms/{id}/review", id=room)
    await ask(boss, "puzzles", room=room)


async def a_small_arena(club):
    ask, boss, rival = club.meter.ask, club.boss, club.rival
    id = (await ask(boss, "organise", name="Арена", system="arena", **RAPID))["tournament"]
    for wire in (boss, rival):
        await ask(wire, "enter", tournament=id)
        await ask(wire, "attend", tournament=id)
    await ask(boss, "say", tournament=id, text="вітаю")
    await ask(boss, "describe", tournament=id, description="Щоп'ятниці")
    await ask(boss, "weekly", tournament=id, zone="Europe/Kyiv")
    await ask(boss, "weekly", tournament=id, zone=None)
    await ask(boss, "begin", tournament=id)
    room = (await boss.next("notice", kind="started", tournament=id))["room"]
    await ask(boss, "berserk", room=room)
    await boss.ok("cancel", tournament=id)
    await boss.ok("resign", room=room)
    await boss.ok("cancel", tournament=(await ask(boss, "again", tournament=id, zone="UTC"))["tournament"])
    for wire in (boss, rival):
        await ask(wire, "unattend", tournament=id)


async def the_largest_arena(club):
    ask, call, boss, note = club.meter.ask, club.meter.call, club.boss, "the largest arena"
    id = await events.store(club, club.arena)
    await ask(guest := await club.wire(), "attend", f"{note}, not in memory", tournament=id)
    await ask(guest, "enter", note, tournament=id)
    await call("GET /api/tournaments/{id}", note, id=id)
    await ask(guest, "withdraw", note, tournament=id)
    await ask(boss, "overrule", note, tournament=id, room=club.arena.book.games[0].pairing.room, winners=[])
    await ask(boss, "expel", note, tournament=id, player=club.members[-1].id)
    await ask(boss, "cancel", note, tournament=id)
    await guest.socket.close()
    await call("GET /api/tournaments/{id}/csv", note, id=id)
    twin = await events.twin(club, id)
    async with club.meter.timing("archiving", note):
        await events.archive(club, TOURNAMENT, twin)
    await call("GET /api/tournaments/{id}", f"{note}, archived", id=twin)


async def a_wooden_evening(club):
    ask, boss, note = club.meter.ask, club.boss, "wooden boards"
    made = await boss.ok("organise", name="Вечір", system="swiss", game="chess", wooden=True, rated=True)
    id, members = made["tournament"], club.members[: 25 * club.size]
    await ask(boss, "read_names", tournament=id, text="\n".join(each.name for each in members))
    for each in members[1:]:
        await boss.ok("enter", tournament=id, player=each.id)
    await ask(boss, "enter", note, tournament=id, name=club.new_name())
    await ask(boss, "begin", note, tournament=id)

    async def boards():
        return (await club.meter.http.get(f"/api/tournaments/{id}")).json()["boards"]

    for board in await eventually(boards, 60):
        if board["winners"] is None:
            await ask(boss, "score", tournament=id, round=1, board=board["board"], winners=[0])
    season = (await ask(boss, "make_season", name="Осінь"))["season"]
    await ask(boss, "set_season", tournament=id, season=season)
    await ask(boss, "cancel", note, tournament=id)

    async def is_recorded():
        return not TOURNAMENT.load_state(
            await club.link.call("HGET", TOURNAMENT.keys.state(id), "match")
        ).has_work

    async with club.meter.timing("recording", note):
        await eventually(is_recorded, 60)
    await ask(boss, "delete_season", season=season)
    await ask(boss, "edit_season", season=club.season, best=club.chooser.randrange(5, 9))
    await ask(boss, "merge_rows", season=club.season, player=club.members[5].id)


async def _table(wire, **more):
    return (await wire.ok("create", **RAPID, **more))["room"]


STORIES = (
    an_account,
    the_secretary_comes,
    tables,
    a_game,
    long_games,
    a_crowded_position,
    learning,
    a_small_arena,
    the_largest_arena,
    a_wooden_evening,
)
