"""Settings for Home Assistant."""

from whisplay.settings.declaration import Section, optional
from whisplay.settings.kinds import ADDRESS, TEXT, WORDS


class HomeAssistant(Section):
    title = "Home Assistant"
    order = 10

    url = optional(
        "HOME_ASSISTANT_URL",
        ADDRESS,
        "Turns Home Assistant on: http://homeassistant.local:8123.",
        asked_as="Address",
        on_page=True,
    )
    token = optional(
        "HOME_ASSISTANT_TOKEN",
        TEXT,
        "A long-lived access token from your profile.",
        secret=True,
        asked_as="Token",
        on_page=True,
        sent_to=url,
    )
    harmless = optional(
        "HOME_ASSISTANT_HARMLESS",
        WORDS,
        "Entities, and automations' sentences, that need no yes: scene.movie_night, party time.",
    )
