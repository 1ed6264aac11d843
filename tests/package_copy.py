"""A copy of the package, which a test extends as the manual says and then runs."""

import json
import shutil
import subprocess
import sys

from tests.command import environment, settings_for
from tests.needs import ROOT


class PackageCopy:
    def __init__(self, folder):
        self._folder = folder
        shutil.copytree(ROOT / "whisplay", folder / "whisplay")

    def write(self, name, content):
        (path := self._folder / "whisplay" / name).parent.mkdir(exist_ok=True)
        path.write_text(content)

    def train(self, language):
        """From the language files alone."""
        (empty := self._folder / "requests").mkdir()
        self._python("whisplay.understanding.training", language, "--requests", empty)

    def run(self, *args, stdin=""):
        return self._python("whisplay", *args, stdin=stdin)

    def turns(self, *lines, person=""):
        printed = self.run("chat", "--json", "--person", person, stdin="\n".join(lines))
        return [json.loads(line) for line in printed.splitlines()]

    def chat(self, *lines, person=""):
        return [turn["reply"] for turn in self.turns(*lines, person=person)]

    def _python(self, module, *args, stdin=""):
        done = subprocess.run(
            [sys.executable, "-m", module, *args],
            cwd=self._folder,
            env=environment(settings_for(MEMORY_SEMANTIC="false")),
            input=stdin,
            capture_output=True,
            text=True,
            check=False,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout
