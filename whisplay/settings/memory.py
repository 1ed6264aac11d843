"""Settings for memory."""

from whisplay.settings.conversation import Conversation
from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import FLAG, PATH, TEXT, integer, number, or_auto


class Memory(Section):
    title = "Memory"

    enabled = Setting(
        "MEMORY_ENABLED", FLAG, "false", "Remember facts and conversations.", example="true"
    )
    auto_save = Setting(
        "MEMORY_AUTO_SAVE",
        FLAG,
        "true",
        "Keep each exchange and infer facts from it. With false, only what is stored on purpose.",
    )
    folder = Setting("MEMORY_DIR", PATH, "./data/memory", "The folder of memory.json.")
    profile_text = optional(
        "MEMORY_PROFILE_TEXT", TEXT, "Text that the model is told, except for a guest.", example=""
    )
    session_idle_seconds = Setting(
        "MEMORY_SESSION_IDLE_SECONDS",
        number(0.1),
        "",
        "Idle seconds after which a new session starts.",
        follows=Conversation.reset_seconds.name,
    )
    max_sessions = Setting(
        "MEMORY_MAX_SESSIONS",
        integer(0),
        "200",
        "Sessions kept; the least recently used go. 0: no limit.",
    )
    max_session_exchanges = Setting(
        "MEMORY_MAX_SESSION_EXCHANGES",
        integer(0),
        "20",
        "Latest exchanges kept in each session. 0: no limit.",
    )
    max_facts = Setting(
        "MEMORY_MAX_FACTS", integer(0), "10000", "Facts kept; the least used go. 0: no limit."
    )
    fact_ttl_seconds = Setting(
        "MEMORY_FACT_TTL_SECONDS",
        number(0, 3e9),
        "0",
        "How long a new fact holds, unless it is given an end of its own. 0: for good.",
    )
    person = optional(
        "WHISPLAY_PERSON", TEXT, "Whose memory this device uses until someone says who they are."
    )
    device = optional(
        "WHISPLAY_DEVICE_NAME",
        TEXT,
        "Marks the facts about this device where several share a store. "
        "Without it, a name is derived from the board and the settings file's folder.",
    )
    max_search_results = Setting(
        "MEMORY_MAX_SEARCH_RESULTS", integer(1, 1000), "4", "Results of one search."
    )
    semantic = Setting(
        "MEMORY_SEMANTIC",
        or_auto(FLAG),
        "auto",
        "Search by meaning as well as by words. auto: with 900 MB of RAM or more.",
    )
    rerank = Setting(
        "MEMORY_RERANK",
        or_auto(FLAG),
        "auto",
        "Reorder the search tool's results with a second model. "
        "auto: with meaning, on a Pi 5 or a computer with 2 GB or more.",
    )
    wakeup_max_items = Setting(
        "MEMORY_WAKEUP_MAX_ITEMS", integer(0, 1000), "5", "Recent facts in every prompt."
    )
    context_max_chars = Setting(
        "MEMORY_CONTEXT_MAX_CHARS", integer(0), "2400", "The most that memory adds to a prompt."
    )
    health_always = Setting(
        "MEMORY_HEALTH_ALWAYS",
        FLAG,
        "false",
        "Put diagnoses and medicines in every prompt, where the model's provider sees them. "
        "With false, only in the turns that they bear on. Allergies and diets always go.",
    )
    summary_prompt = optional(
        "MEMORY_SUMMARY_PROMPT_PREFIX", TEXT, "Replaces our instruction to the summariser."
    )
