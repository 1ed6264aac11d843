import json
import subprocess

from tests.command import WHISPLAY, environment, settings_for, whisplay

SETTINGS = settings_for(MEMORY_SEMANTIC="false")


def test_it_answers_each_line_before_the_next_and_changes_nothing(tmp_path):
    whisplay(tmp_path, SETTINGS, "memory", "add", "The door code is 9034.")
    before = {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()}
    with subprocess.Popen(
        [*WHISPLAY, "explain", "-", "--json"],
        cwd=tmp_path,
        env=environment(SETTINGS),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
    ) as running:

        def explain(text):
            print(text, file=running.stdin, flush=True)
            return json.loads(running.stdout.readline())

        timer = explain("Set a timer for 5 minutes")
        assert (timer["skill"], timer["tool"]) == ("timers", "setTimer")
        assert timer["arguments"]["seconds"] == 300
        assert explain("Remember that the gate sticks")["keeps"] == ["The gate sticks."]
        assert explain("Forget the door code")["tool"] == "forgetLocalMemory"
        assert explain("Delete the door code")["skill"] == "forget"
        assert explain("I like jazz.")["keeps"] == ["I like jazz."]
        for text in ("", "Who wrote Emma?", "Delete the spreadsheet", "This is Great"):
            assert explain(text) == {"skill": None, "tool": None, "arguments": {}, "keeps": []}
    assert {path: path.read_bytes() for path in tmp_path.rglob("*") if path.is_file()} == before


def test_a_turn_says_which_skill_took_it_what_was_done_and_for_whom(tmp_path):
    lines = "Remember that the gate sticks\nWhat time is it?\n"
    done = whisplay(tmp_path, SETTINGS, "chat", "--json", "--person", "Ana", stdin=lines)
    stored, time = map(json.loads, done.stdout.splitlines())
    action = {"tool": "storeLocalMemory", "arguments": {"content": "the gate sticks."}, "ok": True}
    assert (stored["skill"], stored["actions"], stored["person"]) == ("remember", [action], "ana")
    assert (time["skill"], time["actions"]) == ("clock", [])
