import json
import re

import pytest

from tests.needs import MODEL_DIR, ROOT
from tests.package_copy import PackageCopy
from tests.voices import speech
from whisplay.contracts import GUEST
from whisplay.sound import to_wav

PAGES = sorted(
    page for folder in (".", "docs", "hardware", "data") for page in (ROOT / folder).glob("*.md")
)
SOURCE_FOLDERS = ("whisplay", "tests", "scripts", "systemd", "docs", "hardware", ".ci")

each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))


def prose(page):
    return re.sub(r"```.*?```", "", page.read_text(), flags=re.S)


def anchors(page):
    """As GitHub makes them from headings."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.M)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def dead_links(page):
    for link in re.findall(r"\]\((?!https?:)([^)]+)\)", re.sub("`.*?`", "", prose(page))):
        file, _, anchor = link.partition("#")
        target = page.parent / file if file else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            yield link


def missing_sources(page):
    """A path from the checkout's top must be there, and a shorter one must end a real path."""
    for word in re.findall(r"[\w./-]+", page.read_text()):
        path = word.rstrip(".").replace("CODE", "en")
        if "/" in path and path.split("/")[0] in SOURCE_FOLDERS:
            if not (ROOT / path).exists():
                yield path
        elif re.fullmatch(r"\w[\w/]*\.(py|yaml)", path) and not any(
            any((ROOT / folder).rglob(path)) for folder in SOURCE_FOLDERS
        ):
            yield path


@each_page
def test_every_link_leads_to_a_file_and_a_heading(page):
    assert list(dead_links(page)) == []


@each_page
def test_every_source_path_exists(page):
    assert list(missing_sources(page)) == []


def test_a_dead_link_anchor_or_path_is_noticed(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        "## Set it up, `now`\n```sh\n# comment\n```\n"
        "[a](#set-it-up-now) [b](page.md#comment) [c](gone.md) [d](https://example.org/#x)\n"
        "`whisplay/app.py`, `app.py`, `whisplay/gone/`, `gone.py` and scripts/gone."
    )
    assert list(dead_links(page)) == ["page.md#comment", "gone.md"]
    assert list(missing_sources(page)) == ["whisplay/gone/", "gone.py", "scripts/gone"]


def test_the_readme_leads_to_every_page():
    readme = (ROOT / "README.md").read_text()
    assert [
        page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name}" not in readme
    ] == []


def test_every_page_that_the_code_names_exists():
    files = [*ROOT.glob("whisplay/**/*.py"), *ROOT.glob("tests/**/*.py"), *ROOT.glob("scripts/*")]
    named = {name for file in files for name in re.findall(r"docs/[\w-]+\.md", file.read_text())}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def example(heading):
    """The names that the first Python under a heading of the guide defines."""
    section = (ROOT / "docs/extending.md").read_text().partition(f"## {heading}")[2]
    names = {"__name__": __name__}
    exec(re.search(r"```python\n(.*?)```", section, re.S)[1], names)
    return names


def test_the_example_skill_needs_only_its_folder_and_a_training_run(tmp_path):
    copy = PackageCopy(tmp_path)
    section = (ROOT / "docs/extending.md").read_text().split("## Add a skill")[1].split("\n## ")[0]
    files = dict(re.findall(r"^`([\w.]+)` .*?```\w+\n(.*?)```", section, re.S | re.M))
    assert list(files) == ["en.yaml", "file.py", "skill.py"]
    for name, content in (files | {"__init__.py": ""}).items():
        copy.write(f"skills/birds/{name}", content)
    copy.train("en")

    def birds():
        saved = json.loads((tmp_path / "data/birds.json").read_text())
        return [(each["person"], each["bird"]) for each in saved["sightings"]]

    logged, read, helped = copy.chat(
        "Just spotted a woodpecker, one for the bird log",
        "So which birds have I logged?",
        "What can you do?",
        person="ana",
    )
    assert (logged, read) == ("I logged the woodpecker.", "Your log has: woodpecker.")
    assert "keep a log of the birds you see" in helped
    copy.chat("Put swift in the bird log", person="ben")
    copy.chat("Put crow in the bird log", person=GUEST)
    assert birds() == [("ana", "woodpecker"), ("ben", "swift")]

    copy.run("backup", "home.zip")
    (tmp_path / "data/birds.json").unlink()
    copy.run("restore", "home.zip")
    assert birds() == [("ana", "woodpecker"), ("ben", "swift")]

    copy.run("memory", "clear", "--person", "ana", "--yes")
    assert birds() == [("ben", "swift")]
    assert [path.name for path in tmp_path.glob("data/*birds*")] == ["birds.json"]
    copy.run("restore", "home.zip")
    assert birds() == [("ben", "swift")]


async def test_the_test_kits_example_passes(tmp_path):
    names = example("The test kit")
    (tmp_path / ".env").write_text(f"WHISPLAY_MODEL_DIR={MODEL_DIR}")
    (tmp_path / "question.wav").write_bytes(to_wav(speech("Where is the Eiffel Tower?")))
    await names["test_it_answers"](tmp_path, tmp_path / "question.wav")
