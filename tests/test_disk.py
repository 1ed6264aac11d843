import fcntl
import os
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pytest

from tests.command import settings_for, whisplay
from tests.needs import ROOT
from whisplay import disk
from whisplay.settings.envfile import save


def test_the_lock_is_a_flock_on_the_folder_as_in_every_release(tmp_path, monkeypatch):
    monkeypatch.setattr(disk, "LOCK_WAIT_SECONDS", 0)
    other = os.open(tmp_path, os.O_RDONLY)
    with disk.locked(tmp_path), pytest.raises(BlockingIOError):
        fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
    fcntl.flock(other, fcntl.LOCK_EX | fcntl.LOCK_NB)
    with pytest.raises(OSError, match="keeps it locked"), disk.locked(tmp_path):
        pass
    os.close(other)
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_what_setup_and_web_write_under_sudo_stays_the_owners(tmp_path):
    env = tmp_path / ".env"
    env.touch()
    for path in (tmp_path, env):
        os.chown(path, 1234, 1234)
    for command in ("setup", "web"):
        done = whisplay(
            tmp_path,
            settings_for(WHISPLAY_WEB_ENABLED="true", WHISPLAY_WEB_HOST="0.0.0.0"),
            command,
        )
        assert done.returncode == 0, done.stderr
    assert env.read_text()
    for path in (env, tmp_path / "data", tmp_path / "data/web-token"):
        assert (path.stat().st_uid, path.stat().st_mode & 0o077) == (1234, 0), path


def test_a_killed_save_leaves_no_key_for_git_and_the_next_clears_up(tmp_path):
    subprocess.run(["git", "init", "-q", tmp_path], check=True)
    shutil.copy(ROOT / ".gitignore", tmp_path / ".git/info/exclude")
    (env := tmp_path / ".env").write_text("KEY=old\n")
    killed = (
        "import os, pathlib, sys; from whisplay.settings.envfile import save;"
        "os.fsync = lambda _: os.kill(os.getpid(), 9); save(pathlib.Path(sys.argv[1]), 'KEY=new')"
    )
    assert subprocess.run([sys.executable, "-c", killed, env], check=False).returncode == -9
    (draft,) = {*tmp_path.iterdir()} - {env, tmp_path / ".git"}
    assert (env.read_text(), draft.stat().st_mode & 0o077) == ("KEY=old\n", 0)
    assert not subprocess.check_output(["git", "status", "--porcelain"], cwd=tmp_path)
    save(env, "KEY=newer\n")
    assert not draft.exists()


@pytest.mark.skipif(os.geteuid() != 0, reason="Only root can give a file away.")
def test_sqlite_and_the_palace_stay_the_owners_under_sudo():
    with tempfile.TemporaryDirectory() as name:  # The owner cannot enter pytest's own folder.
        folder = Path(name)
        (folder / ".env").touch()
        (python := folder / "python").write_text('#!/bin/sh\nmkdir -p "$5"; touch "$5/drawers"\n')
        python.chmod(0o755)
        for path in (folder, *folder.iterdir()):
            os.chown(path, 1234, 1234)
        settings = settings_for(
            MEMORY_SEMANTIC="false",
            MEMORY_STORE_URL="sqlite:///db/memory.db",
            MEMPALACE_ENABLED="true",
            MEMPALACE_PYTHON_PATH=str(python),
            MEMPALACE_PALACE_PATH=str(folder / "palace"),
        )
        whisplay(folder, settings, "ask", "Tell me a story.")
        owners = {str(p.relative_to(folder)): p.stat().st_uid for p in folder.rglob("*")}
    assert {"db/memory.db", "data/mempalace", "palace/drawers"} <= owners.keys()
    assert set(owners.values()) == {1234}
