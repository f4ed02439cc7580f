"""The Lua scripts in `lua/`, each of which says at its top what it takes and returns."""

import hashlib
import re
from importlib.resources import files


class Script:
    def __init__(self, *names: str) -> None:
        """Redis has no imports, so a script that uses another's functions is joined to it."""
        self.source = b"".join(
            files(__package__).joinpath("lua", f"{name}.lua").read_bytes() for name in names
        )
        self.sha = hashlib.sha1(self.source, usedforsecurity=False).hexdigest()

    def with_command_named(self, error: str) -> str:
        """Redis 7.0 says only on which line a script lacked a right. Later versions name the command."""
        if not (found := re.search(r"(this command or subcommand).*@user_script:(\d+)", error)):
            return error
        line = self.source.decode().splitlines()[int(found[2]) - 1]
        commands = re.findall(r"'([A-Z]+)'", " ".join(re.findall(r"redis\.p?call\([^,)]*", line)))
        return error.replace(found[1], " or ".join(f"'{each.lower()}'" for each in commands) or found[1])


ADD_CHAT = Script("add_chat")
ADD_CONTACT = Script("add_contact")
ADD_REPORT = Script("add_report")
ADD_TOKEN = Script("add_token")
ASK_REVIEW = Script("ask_review")
BEAT = Script("outages", "beat")
BEAT_SHARD = Script("outages", "beat_shard")
BOOK = Script("book")
BRING_BACK = Script("archived", "bring_back")
CHANGE_PASSWORD = Script("change_password")
CHECK_TOKEN = Script("check_token")
CLAIM = Script("obstacle", "claim")
CLAIM_LOOKS = Script("claim_looks")
COMMIT = Script("append", "commit")
COMMIT_TWO = Script("append", "commit_two")
COUNT_GUESS = Script("count_guess")
COUNT_INVITATIONS = Script("count_invitations")
CREATE_ACCOUNT = Script("create_account")
DROP = Script("contents", "drop")
DROP_ACCOUNT = Script("drop_account")
DUE = Script("due")
DROP_REPORT = Script("drop_report")
END_SEEK = Script("finish_seek", "end_seek")
HOLD_REVIEW = Script("hold_review")
KEEP_TOKEN = Script("keep_token")
LEASE_REVIEW = Script("lease_review")
LIVE_NODES = Script("live_nodes")
LOOK_UP = Script("look_up")
MARK_DELIVERED = Script("mark_delivered")
MARK_PUSHED = Script("mark_pushed")
PAIR = Script("obstacle", "pair")
PRESENCE = Script("presence")
PUSH_DEVICES = Script("push_devices")
RATE = Script("rate")
READ = Script("read")
READ_CHAT = Script("archived", "read_chat")
READ_FIELDS = Script("archived", "read_fields")
READ_LEDGER = Script("read_ledger")
READ_WHOLE = Script("read_whole")
RECORD_SEAT = Script("record_seat")
RENEW_SEEK = Script("renew_seek")
REWRITE = Script("rewrite")
SEAL = Script("contents", "seal")
SEAT_SEEK = Script("seat_seek")
SET_FIELD = Script("set_field")
STALL = Script("stall")
START_SEEK = Script("finish_seek", "start_seek")
SWAP_FIELD = Script("swap_field")
TAKE_DUE = Script("take_due")
TRIM_LEDGER = Script("trim_ledger")
TRY_WRITE = Script("try_write")
