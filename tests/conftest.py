import compileall
import os
import tempfile
import time
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")

# Measures and dates follow the machine's time zone.
os.environ["TZ"] = "UTC"
time.tzset()


def pytest_addoption(parser):
    parser.addoption("--full", action="store_true", help="also run the tests marked full")


def pytest_sessionstart():
    """Under PYTHONDONTWRITEBYTECODE, every child process would compile the package anew."""
    compileall.compile_dir(Path(__file__).parents[1] / "whisplay", quiet=2)


def pytest_collection_modifyitems(config, items):
    if not config.getoption("--full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [i for i in items if not i.get_closest_marker("full")]


@pytest.fixture
def short_tmp():
    """A folder whose path is short enough for a Unix socket."""
    with tempfile.TemporaryDirectory(prefix="wp") as folder:
        yield Path(folder)
