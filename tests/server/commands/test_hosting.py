"""The script that the page on hosting prints."""

import re
import subprocess
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "hosting.md"


def test_a_command_gets_the_settings_of_the_server(tmp_path):
    block = re.search(r"cat >/etc/default/classique .*?(?=```)", PAGE.read_text(), re.DOTALL)[0]
    block = re.sub(r"runuser .*?/classique ", "printenv ", block)
    block = re.sub(r"/etc/default/|/usr/local/bin/", lambda found: f"{tmp_path}/{found[0][1:4]}-", block)
    script = f'NAME="King\'s Head & Rook"\n{block}{tmp_path}/usr-classique CLASSIQUE_NAME CLASSIQUE_DATA'
    told = subprocess.run(["sh", "-ec", script], capture_output=True, text=True, check=True).stdout
    assert told.splitlines() == ["King's Head & Rook", "/var/lib/classique/data"]
