"""The owner's documents, through a whole conversation."""

from hypothesis import given
from hypothesis import strategies as st

from tests.skills.talking import surroundings
from whisplay.contracts import Heard
from whisplay.skills.documents.reading import cut
from whisplay.skills.documents.skill import DocumentsSkill, SearchDocuments
from whisplay.testing import ScriptedModel

_PDF = b"""%PDF-1.4
1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj 2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj
3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 600 200]/Contents 4 0 R/Resources<</Font<</F
<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>>>>>>>endobj
4 0 obj<</Length 54>>stream
BT /F 12 Tf 20 99 Td (The rent is due on Fridays.) Tj ET
endstream endobj
trailer<</Root 1 0 R>>"""


async def test_a_passage_reaches_the_prompt_and_never_memory(tmp_path, world_assistant):
    (file := tmp_path / "knowledge/boiler_manual.md").parent.mkdir()
    file.write_text("# Pressure\nThe boiler pressure should be 1.5 bar.\n" + "# X\nFiller.\n" * 9)
    model = ScriptedModel("It should be 1.5 bar.")
    assistant = await world_assistant(model, ENABLE_RAG="true", MEMORY_ENABLED="true")

    async def prompt(said="What should the boiler pressure be?"):
        turn = await assistant.ask(said)
        return model.requests[-1][-1].content, turn.reply

    given, reply = await prompt()
    assert "boiler_manual.md, Pressure: The boiler pressure should be 1.5 bar." in given
    assert reply == "It should be 1.5 bar. That is from your document “boiler manual”."
    assert "boiler_manual" not in (await prompt("Who wrote Hamlet?"))[0]
    file.write_text("The boiler pressure should be 2 bar.\n\n" * 500, "utf-16")
    given, _ = await prompt()
    assert "2 bar" in given and "be 1.5" not in given and len(given) < 2200
    file.unlink()
    saved = next(tmp_path.rglob("memory.json")).read_text()
    assert "boiler pressure" in saved and "1.5 bar" not in saved
    assert "boiler_manual" not in (await prompt())[0]


async def test_unreadable_files_are_reported_and_the_rest_found(tmp_path, world_settings):
    (folder := tmp_path / "knowledge").mkdir()
    files = {"lease.PDF": _PDF, "torn.pdf": _PDF[:30], "old.txt": b"caf\xe9", "a.docx": b"PK"}
    for name, data in (files | {"long.txt": b"a " * 500_001}).items():
        (folder / name).write_bytes(data)
    documents = DocumentsSkill(surroundings(world_settings()))
    summary, *skipped = (finding.detail for finding in await documents.check())
    assert summary.startswith("1 read and 4 skipped")
    assert skipped[1:] == [
        "'long.txt' has over 1,000,000 characters.",
        "'old.txt' is not UTF-8 text; save it as UTF-8.",
        "'torn.pdf' is damaged, or needs a password.",
    ]
    found = await documents.tools(Heard(""))[0].run(SearchDocuments("rent"), Heard(""))
    text = "The rent is due on Fridays."
    assert found.value == [{"document": "lease.PDF", "place": "page 1", "text": text}]
    await documents.close()


@given(st.text("ab .。\n"), st.integers(1, 200))
def test_cutting_loses_nothing(text, times):
    pieces = list(cut(text * times))
    assert "".join("".join(pieces).split()) == "".join((text * times).split())
    assert all(0 < len(piece) <= 500 for piece in pieces)
