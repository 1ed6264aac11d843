"""Settings for MCP servers."""

from whisplay.settings.declaration import Section, Setting
from whisplay.settings.kinds import PATH


class Mcp(Section):
    title = "MCP"
    order = 20

    file = Setting(
        "MCP_CONFIG",
        PATH,
        "mcp.json",
        "MCP servers, in the usual mcpServers form, if it exists.",
        asked_as="The mcpServers file",
    )
