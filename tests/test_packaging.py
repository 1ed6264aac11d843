"""Installed outside the checkout, `whisplay ask` works."""

import shutil
import subprocess
import sys
import sysconfig

import pytest

from tests import needs
from tests.command import settings_for, whisplay
from tests.model_server import ModelServer


def run(*command, cwd=None):
    subprocess.run(list(map(str, command)), cwd=cwd, check=True, capture_output=True)


@pytest.fixture
def source(tmp_path):
    """A git repository of the package as it stands."""
    git, folder = needs.program("git"), tmp_path / "source"
    shutil.copytree(
        needs.ROOT / "whisplay", folder / "whisplay", ignore=shutil.ignore_patterns("__pycache__")
    )
    for name in ("pyproject.toml", "README.md", "LICENSE"):
        shutil.copy(needs.ROOT / name, folder)
    run(git, "init", cwd=folder)
    run(git, "add", ".", cwd=folder)
    run(git, "-c", "user.name=t", "-c", "user.email=t@example.com", "commit", "-m", "t", cwd=folder)
    return folder


@pytest.mark.parametrize("way", ["wheel", "git"])
def test_an_installed_copy_answers(tmp_path, source, way):
    pip, target = [sys.executable, "-m", "pip"], tmp_path / "installed"
    package = f"git+file://{source}"
    if way == "wheel":
        run(*pip, "wheel", "--no-deps", "--wheel-dir", tmp_path, source)
        (package,) = tmp_path.glob("*.whl")
    run(*pip, "install", "--no-deps", "--target", target, package)
    packaged = {path.relative_to(source) for path in source.glob("whisplay/**/*.*")}
    assert packaged <= {path.relative_to(target) for path in target.glob("whisplay/**/*.*")}
    # -S leaves out the checkout's editable install; the dependencies come by the path.
    program = [sys.executable, "-S", target / "bin/whisplay"]
    with ModelServer("Hello from outside.") as server:
        settings = settings_for(server, PYTHONPATH=f"{target}:{sysconfig.get_path('purelib')}")
        done = whisplay(tmp_path, settings, "ask", "Hello", program=program)
    assert done.stdout == "Hello from outside.\n"


def test_the_shell_scripts_pass_shellcheck():
    scripts = [
        needs.ROOT / ".ci/run",
        needs.ROOT / "systemd/back-off",
        *filter(lambda p: p.is_file(), needs.ROOT.glob("scripts/**/*")),
    ]
    shell = [path for path in scripts if path.read_bytes().partition(b"\n")[0].endswith(b"sh")]
    done = subprocess.run(
        [needs.program("shellcheck"), "-x", *shell], cwd=needs.ROOT, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "")
