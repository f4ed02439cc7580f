"""Which requests a connection may make. Whatever is not named here is closed to strangers and to programs."""

from classique.engine.refusals import Forbidden, Unauthorized
from classique.protocol import requests
from classique.server.ws.session import Session

FOR_PROGRAMS = frozenset(
    """
    hello login logout ping visibility become_bot
    seek take unseek wish create join refuse fill abort mine seen lobby unlobby
    follow unfollow block unblock contacts members holiday report
    history results versus forget review analyse hint puzzle solve puzzles
    watch unwatch act legal offer retract accept decline resign claim resume give_time berserk autoplay chat
    organise enter withdraw attend unattend begin cancel expel overrule say describe
    score read_names again weekly make_season set_season edit_season merge_rows
    """.split()  # noqa: SIM905
)
"""The `t` of each request that a program's token may make."""


def check(session: Session, request: requests.Request) -> None:
    if not session.admitted:
        _check_open(session, request)
    elif session.is_program and request.__struct_config__.tag not in FOR_PROGRAMS:
        raise Forbidden("token.not_allowed", "a program's token cannot do that; log in with the password")


def _check_open(session: Session, request: requests.Request) -> None:
    if isinstance(request, requests.Hello | requests.Ping):
        return
    if not session.greeted:
        raise Unauthorized("frame.hello_first", "say hello first")
    if not isinstance(request, requests.Register | requests.Login):
        raise Forbidden(
            "club.members_only", "this server is for its members; log in, or register with a code"
        )
