"""The requests by which an account lets programs in."""

from classique.engine.refusals import Conflict, Forbidden
from classique.lobby.archive.played import Filter
from classique.lobby.players import programs
from classique.protocol import requests
from classique.protocol.answers import MadeToken, Ok, TokenList
from classique.server.ws.session import Session


async def make_token(session: Session, request: requests.MakeToken) -> MadeToken:
    node, me = session.node, _account(session)
    return MadeToken(
        token=await programs.make_token(node.redis, me, session.token, request.name, node.heartbeat.now())
    )


async def tokens(session: Session, request: requests.Tokens) -> TokenList:
    return TokenList(tokens=await programs.tokens_of(session.node.redis, _account(session)))


async def revoke_token(session: Session, request: requests.RevokeToken) -> Ok:
    await programs.revoke_token(session.node.redis, _account(session), request.token)
    return Ok()


async def become_bot(session: Session, request: requests.BecomeBot) -> Ok:
    node, me = session.node, _account(session)
    if not session.player.bot and (
        await node.listings.unfinished(me, outline=True)
        or (await node.history.page(Filter(player=me), 1, None))[0]
    ):
        raise Conflict("bot.has_played", "an account that has played cannot become a bot; register another")
    await programs.mark_as_bot(node.redis, session.player)
    await session.recheck()
    return Ok()


def _account(session: Session) -> str:
    if not session.player.account:
        raise Forbidden("account.none", "a guest has no account")
    return session.player.id
