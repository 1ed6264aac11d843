"""Settings as they may be shown: typed for JSON, with secrets masked."""

import re
from pathlib import Path
from typing import Any

from whisplay.settings.declaration import Setting
from whisplay.settings.kinds import ADDRESS
from whisplay.settings.sections import Settings, declared
from whisplay.settings.store_url import MASK, StoreUrl

_PASSWORD = re.compile(r"^((?:[\w+.-]+://)?[^\s:/@]*:)(?!//).*@")
_LONE_USER = re.compile(r"^((?:[\w+.-]+://)?)[^\s:/@]+@")
_QUERY_VALUE = re.compile(r"([?&][^=&]*=)[^&]*")


def masked(setting: Setting[Any], value: object) -> object:
    if isinstance(value, StoreUrl):
        return value.shown
    if setting.secret and value is not None:
        return MASK
    if isinstance(value, tuple):
        return [str(item) for item in value]
    if isinstance(value, Path):
        return str(value)
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (setting.kind is ADDRESS or re.match(r"\S*:(//|\S*@)", value)):
        # Services give a key in a query many names, so every value there is masked.
        value = _LONE_USER.sub(rf"\1{MASK}@", _PASSWORD.sub(rf"\1{MASK}@", value))
        return _QUERY_VALUE.sub(rf"\1{MASK}", value)
    return value


def shown(settings: Settings) -> dict[str, dict[str, object]]:
    return {
        setting.name: {
            "value": masked(setting, settings.values[setting.name]),
            "source": settings.sources[setting.name],
        }
        for setting in declared()
    }
