"""Settings -> the household's voices. Nothing is fetched or loaded until someone enrols."""

from whisplay.contracts import OnWarning
from whisplay.engines.listening.voice_encoder import Resemblyzer
from whisplay.engines.models.cache import ModelCache
from whisplay.settings import Settings
from whisplay.skills.voices.file import VoiceFile
from whisplay.skills.voices.household import Voices


def voice_file(settings: Settings) -> VoiceFile:
    return VoiceFile(settings.data_dir / "voices.json")


def voices(
    settings: Settings, cache: ModelCache, on_warning: OnWarning = lambda text: None
) -> Voices:
    return Voices(voice_file(settings), Resemblyzer(cache), on_warning)
