"""Models out of a wheel, with the real pip and a folder for its index."""

import hashlib
import os
import zipfile

import pytest

from whisplay.contracts import EngineError
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.models.wheel import Wheel

WHEEL = Wheel("made_up", "1.0", "models", {"a.onnx": hashlib.sha256(b"weights").hexdigest()})


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("PIP_CONFIG_FILE", os.devnull)
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", str(tmp_path))
    return ModelCache(tmp_path / "models")


def publish(folder, weights):
    about = "Metadata-Version: 2.1\nName: made_up\nVersion: 1.0\nRequires-Dist: heavy\n"
    with zipfile.ZipFile(folder / "made_up-1.0-py3-none-any.whl", "w") as wheel:
        wheel.writestr("made_up/models/a.onnx", weights)
        wheel.writestr("made_up-1.0.dist-info/METADATA", about)
        wheel.writestr("made_up-1.0.dist-info/WHEEL", "Wheel-Version: 1.0\n")


def test_only_files_with_the_right_hash_are_kept(cache, tmp_path):
    publish(tmp_path, b"other weights")
    with pytest.raises(EngineError, match="expected models"):
        WHEEL.get(cache)
    publish(tmp_path, b"weights")
    assert [path.read_bytes() for path in WHEEL.get(cache).iterdir()] == [b"weights"]


def test_with_no_index_it_says_what_to_do(cache):
    with pytest.raises(EngineError, match=r"made_up==1\.0.*models pull"):
        WHEEL.get(cache)
