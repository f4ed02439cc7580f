"""Tokens for programs, and becoming a bot."""

import time

import pytest
from websockets.exceptions import ConnectionClosed

from classique.client import Refused
from classique.lobby.players import accounts, programs
from classique.protocol import requests
from classique.server.ws.rights import FOR_PROGRAMS
from tests.rig.clubs import promote
from tests.rig.lichess import Program
from tests.rig.play import FOOLS_MATE, PASSWORD, play, sit_down


async def key_of(call):
    with pytest.raises(Refused) as refusal:
        await call
    return refusal.value.key


async def test_a_token_plays_as_its_account_until_it_is_revoked(node, other_node, member, client, wire):
    me = await member(node)
    token, spare = await me.make_token("  my \n board "), await me.make_token("spare")
    assert token.replace("_", "").isalnum()
    listed = {each["name"]: each for each in await me.tokens()}
    assert [each.get("used") for each in listed.values()] == [None, None]
    program = await client(other_node, token=token)
    await play(await sit_down(program, await client(node)), FOOLS_MATE)
    assert len((await me.request("history"))["rooms"]) == 1
    assert {each["name"] for each in await me.tokens() if each.get("used")} == {"my board"}

    revoked, kept = await wire(other_node, token=token), await wire(other_node, token=spare)
    async with Program(other_node.url, token) as board:
        events = await board.events()
        await (await member(node)).revoke_token(listed["spare"]["id"])
        await me.revoke_token(listed["my board"]["id"])
        assert await events.is_cut()
        assert await board.refusal("/api/account", "GET") == (401, "account.unknown_token")
    with pytest.raises(ConnectionClosed):
        await revoked.next("no such frame")
    assert revoked.socket.close_code == 1008
    await kept.ok("mine")

    await me.change_password(PASSWORD, PASSWORD)
    assert await me.tokens() == []
    with pytest.raises(ConnectionClosed):
        await kept.next("no such frame")


async def test_a_moderators_token_has_none_of_the_accounts_powers(node, redis, member, wire):
    me, other = await member(node), await member(node)
    await promote(redis, me.player.name)
    program = await wire(node, hello=False)
    assert "moderator" not in await program.hello(token=await me.make_token("script"))
    for t, fields in {
        "change_password": {"old": PASSWORD, "new": PASSWORD},
        "close_account": {"password": PASSWORD},
        "make_token": {"name": "another"},
        "tokens": {},
        "revoke_token": {"token": "x"},
        "moderate": {"player": other.player.id, "what": "ban"},
        "desk": {},
        "make_code": {},
        "make_account": {"name": "Made by a program"},
    }.items():
        assert (await program.ask(t, **fields)).get("key") == "token.not_allowed", t
    wooden = {"name": "Rated evening", "system": "swiss", "game": "chess", "wooden": True, "rated": True}
    assert (await program.refusal("organise", **wooden))[0] == "forbidden"
    rated = await me.request("organise", **wooden, starts=int(time.time() + 3600) * 1000)
    assert (await program.ask("again", tournament=rated["tournament"], zone="UTC")).get(
        "key"
    ) == "wooden.rated"
    season = await other.seasons.make("Another's")
    for t, fields in {
        "edit_season": {"name": "A program's"},
        "merge_rows": {"player": me.player.id},
        "set_season": {"tournament": rated["tournament"]},
        "organise": wooden | {"rated": False},
    }.items():
        assert (await program.ask(t, season=season, **fields)).get("key") == "season.maker_only", t
    assert requests.BY_TAG.keys() > FOR_PROGRAMS


async def test_the_limits_of_tokens(node, member, client):
    me = await member(node)
    assert await key_of((await client(node)).make_token("mine")) == "account.none"
    for name in ("", " \u200b ", "x" * 41):
        assert await key_of(me.make_token(name)) == "token.bad_name"
    for _ in range(programs.MOST_TOKENS):
        await me.make_token("x" * 40)
    assert await key_of(me.make_token("one more")) == "token.too_many"


async def test_logins_do_not_push_a_token_out(node, redis, member, inner_node, monkeypatch):
    me, inner = await member(node), await inner_node(redis)
    token = await me.make_token("old")
    monkeypatch.setattr(accounts, "_MOST_TOKENS", 1)
    await inner.accounts.login(me.player.name, PASSWORD)
    assert (await inner.tokens.owner(token)).id == me.player.id
    assert not await inner.tokens.is_of_member(me.token)
    assert await key_of(me.make_token("after the logout")) == "token.logged_out"


async def test_only_an_account_that_has_not_played_becomes_a_bot(node, member, client):
    fresh, one, two = [await member(node) for _ in range(3)]
    await fresh.become_bot()
    await (again := await client(node)).login(fresh.player.name, PASSWORD)
    assert fresh.player.bot and again.player.bot
    rooms = await sit_down(one, two)
    assert await key_of(one.become_bot()) == "bot.has_played"
    await play(rooms, FOOLS_MATE)
    assert await key_of(two.become_bot()) == "bot.has_played"
