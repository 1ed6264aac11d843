"""Settings for Home Assistant and MCP servers."""

from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import ADDRESS, PATH, TEXT, WORDS


class Home(Section):
    title = "Home Assistant and MCP"

    url = optional(
        "HOME_ASSISTANT_URL", ADDRESS, "Turns Home Assistant on: http://homeassistant.local:8123."
    )
    token = optional(
        "HOME_ASSISTANT_TOKEN", TEXT, "A long-lived access token from your profile.", secret=True
    )
    harmless = optional(
        "HOME_ASSISTANT_HARMLESS",
        WORDS,
        "Entities, and automations' sentences, that need no yes: scene.movie_night, party time.",
    )
    mcp_file = Setting(
        "MCP_CONFIG", PATH, "mcp.json", "MCP servers, in the usual mcpServers form, if it exists."
    )
