"""Settings for the owner's documents."""

from whisplay.settings.declaration import Section, Setting
from whisplay.settings.kinds import FLAG, PATH


class Documents(Section):
    title = "Documents"
    order = 50

    enabled = Setting(
        "ENABLE_RAG",
        FLAG,
        "false",
        "Answer from your own documents.",
        asked_as="On (true or false)",
    )
    folder = Setting(
        "KNOWLEDGE_DIR", PATH, "knowledge", "Your text, Markdown and PDF files.", asked_as="Folder"
    )
