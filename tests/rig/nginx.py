"""A real nginx, with the locations that the manual prints."""

import asyncio
import contextlib
import re
import shutil
from pathlib import Path

import pytest

from tests.rig.processes import Process, free_port
from tests.rig.waiting import eventually

MANUAL = Path(__file__).parents[2] / "docs" / "operating.md"


def printed(location, node):
    """The manual's block that begins with that location, pointed at the node."""
    block = re.search(rf"```nginx\n(location {location} .*?)```", MANUAL.read_text(), re.DOTALL)[1]
    return block.replace("http://127.0.0.1:8000", node.url)


class Nginx(Process):
    async def start(self, *blocks):
        if not (program := shutil.which("nginx") or shutil.which("/usr/sbin/nginx")):
            pytest.skip("nginx is not installed")
        port = free_port()
        self.url = f"http://127.0.0.1:{port}"
        spools = "".join(
            f"{it}_temp_path {it};" for it in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
        )
        (self.folder / "nginx.conf").write_text(
            "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}\n"
            f"http {{ access_log off; {spools} server {{ listen 127.0.0.1:{port};\n{''.join(blocks)}}} }}"
        )
        self.spawn([program, "-e", "stderr", "-p", self.folder, "-c", "nginx.conf"])

        async def listens():
            assert self.child.poll() is None, self.output
            with contextlib.suppress(OSError):
                (await asyncio.open_connection("127.0.0.1", port))[1].close()
                return True

        await eventually(listens)
        return self

    async def close(self):
        if self.child:
            await self.kill()
