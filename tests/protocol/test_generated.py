"""The clients' generated types say what `protocol/` says."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]


def check(**env: str) -> subprocess.CompletedProcess[str]:
    command = [sys.executable, "-m", "scripts.frames", "--check"]
    return subprocess.run(command, cwd=ROOT, env=os.environ | env, capture_output=True, text=True)


def test_the_generated_types_are_up_to_date() -> None:
    checked = check()
    assert checked.returncode == 0, checked.stderr


def test_a_changed_frame_is_noticed_in_both_clients(tmp_path: Path) -> None:
    frames = shutil.copytree(ROOT / "protocol", tmp_path / "classique/protocol") / "frames.py"
    (tmp_path / "classique/__init__.py").touch()
    (tmp_path / "classique/engine").symlink_to(ROOT / "engine")
    frames.write_text(frames.read_text().replace("    spectators: int\n", "    spectators: str\n"))

    checked = check(PYTHONPATH=str(tmp_path))

    assert checked.returncode == 1
    assert "client/generated/frames.py, web/src/net/generated/frames.ts." in checked.stderr
