import fcntl
import os

import pytest

from whisplay import disk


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
