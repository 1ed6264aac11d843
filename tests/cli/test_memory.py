import json
import subprocess
import sys

from tests.bench.corpus import write_memory
from tests.command import settings_for, whisplay


def test_an_added_fact_is_listed_found_and_in_the_block(tmp_path):
    def memory(*arguments):
        command = [sys.executable, "-m", "whisplay", "memory", *arguments, "--json"]
        return json.loads(subprocess.check_output(command, cwd=tmp_path))

    (tmp_path / ".env").write_text("MEMORY_ENABLED=true\n")
    fact = memory("add", "The bins go out on Monday.", "--tag", "home")
    assert memory("list", "--tag", "home") == [fact]
    assert memory("search", "bin")[0]["id"] == fact["id"]
    assert fact["content"] in memory("context", "Hello")["text"]
    assert memory("sessions") == []


def test_the_first_search_of_a_large_memory_answers_before_it_is_all_indexed(tmp_path):
    file = write_memory(tmp_path / "data/memory", 100)
    said = json.loads(file.read_bytes())["sessions"][0]["exchanges"][0]["user"]
    env = settings_for(MEMORY_SEMANTIC="true", MEMORY_RERANK="false")
    done = whisplay(tmp_path, env, "memory", "search", said, "--json")
    assert "not indexed yet" in done.stderr
    assert any(said in hit["text"] for hit in json.loads(done.stdout))
