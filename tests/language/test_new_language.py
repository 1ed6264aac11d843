"""A new language is a new folder: a copy of the package gains German, and no line of Python."""

import json
import shutil
import subprocess

import yaml

from tests.command import WHISPLAY, environment
from tests.needs import ROOT
from whisplay.language.data import load


def test_a_folder_of_yaml_teaches_the_skills_a_language(tmp_path):
    shutil.copytree(ROOT / "whisplay", tmp_path / "whisplay")
    german = tmp_path / "whisplay/language/de"
    (german / "skills").mkdir(parents=True)

    def translate(name, **changes):
        table = dict(load("en", name))
        for key, change in changes.items():
            table[key] = table[key] | change if key in ("replies", "words") else change
        (german / f"{name}.yaml").write_text(yaml.safe_dump(table, sort_keys=False))

    translate("commands")
    translate("numbers", words={"dreißig": 30})
    translate("skills/ending", end_words=["tschüss"], replies={"farewell": "Tschüss."})
    translate(
        "skills/volume",
        sentences={"set": ["lautstärke auf {number}"]},
        replies={"now": "Die Lautstärke ist {percent}%."},
    )
    done = subprocess.run(
        [*WHISPLAY, "chat", "--json"],
        cwd=tmp_path,
        env=environment({"MEMORY_SEMANTIC": "false"}),
        input="Lautstärke auf dreißig\nTschüss!\nVolume 40\n".encode(),
        capture_output=True,
        check=True,
    )
    replies = [json.loads(line)["reply"] for line in done.stdout.splitlines()]
    assert replies == ["Die Lautstärke ist 30%.", "Tschüss.", "The volume is 40%."]
