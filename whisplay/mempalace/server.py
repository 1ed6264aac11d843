"""Run by MemPalace's own Python: its stdio server, plus the wake-up tool that it lacks."""

import importlib


def wake_up(wing: str) -> dict[str, str]:
    layers = importlib.import_module("mempalace.layers")
    stack = layers.MemoryStack()
    stack.l1.wing = wing
    identity, story = stack.l0.render(), stack.l1.generate()
    # Where a layer is empty, it gives advice that is meant for the owner.
    return {
        "identity": "" if "No identity configured" in identity else identity,
        "story": story.partition("\n")[2].strip() if "ESSENTIAL STORY" in story else "",
    }


if __name__ == "__main__":
    server = importlib.import_module("mempalace.mcp_server")
    server.TOOLS["whisplay_wake_up"] = {
        "description": "The wake-up text of one wing.",
        "input_schema": {"type": "object", "properties": {"wing": {"type": "string"}}},
        "handler": wake_up,
    }
    server.main()
