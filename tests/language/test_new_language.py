"""A new language is YAML and a training run: a copy of the package gains German, and no Python."""

import json

import yaml

from tests.package_copy import PackageCopy
from whisplay.language.data import load

TALK = """
intents:
  fact:
    examples: |
      Ich wohne in Bremen
      Meine Schwester heißt Jutta
      Ich mag keine Oliven
  general:
    examples: |
      Wie hoch ist die Zugspitze?
      Warum ist der Himmel blau?
      Wie spät essen die Spanier?
      Was ist ein Wombat?
"""
UNSUPPORTED = """
intents:
  music:
    examples: |
      Spiel ein bisschen Musik
      Leg mal was von Bach auf
"""
VOLUME = """
intents:
  set:
    templates: |
      lautstärke auf {level:number}
    examples: |
      Stell die Lautstärke auf [zwanzig](level)
      Mach den Ton auf [40](level)
  up:
    examples: |
      Mach mal lauter
      Etwas lauter bitte
      Ich höre dich nicht, sprich lauter
      Geht das ein bisschen lauter?
replies:
  now: Die Lautstärke ist {percent}%.
  failed: Das hat nicht geklappt.
  shall_set: Soll ich die Lautstärke auf {percent}% stellen?
  shall_raise: Soll ich lauter sprechen?
"""


def test_yaml_and_a_training_run_teach_the_skills_a_language(tmp_path):
    copy = PackageCopy(tmp_path)
    commands = load("en", "commands") | {"respelt": {}, "joiners": ["und"], "stemmer": "german"}
    numbers = load("en", "numbers")
    numbers = numbers | {"words": numbers["words"] | {"zwanzig": 20, "dreißig": 30}}
    copy.write("language/de/commands.yaml", yaml.safe_dump(commands, sort_keys=False))
    copy.write("language/de/numbers.yaml", yaml.safe_dump(numbers, sort_keys=False))
    copy.write("language/de/talk.yaml", TALK)
    copy.write("language/de/unsupported.yaml", UNSUPPORTED)
    copy.write("skills/volume/de.yaml", VOLUME)
    copy.train("de")
    assert copy.chat("Lautstärke auf dreißig", "Sprich mal etwas lauter", "Volume 50") == [
        "Die Lautstärke ist 30%.",
        "Die Lautstärke ist 40%.",
        "The volume is 50%.",
    ]
    # The clock has no German file.
    assert json.loads(copy.run("explain", "--json", "Wie spät ist es?"))["skill"] is None
