"""Settings -> the language model."""

from whisplay.assistant.starter.declining import Honest
from whisplay.contracts import ChatModel
from whisplay.engines.llm.fallback import WithFallback
from whisplay.engines.models.cache import ModelCache
from whisplay.engines.remote.provider import Provider
from whisplay.settings import Settings
from whisplay.settings.models import SERVICES

STARTER_NOTICE = (
    "Using the starter model, which is small and often wrong. For better answers, set LLM_SERVER "
    "and a key or server address in .env."
)


def is_starter(settings: Settings) -> bool:
    return settings.models.server == "local"


def chat_model(settings: Settings, cache: ModelCache, *, live: bool = False) -> ChatModel:
    server, fallback = settings.models.server, settings.models.fallback
    first = _model(settings, cache, server, live=live)
    if not fallback or fallback == server:
        return first
    return WithFallback(first, _model(settings, cache, fallback, live=live))


def provider(settings: Settings, name: str) -> Provider:
    """`name` is any LLM_SERVER but local."""
    models, service = settings.models, SERVICES[name]
    url, mark, query = models.value(service.url).partition("?")
    url = url.rstrip("/").removesuffix("/chat/completions")
    own_server = url != service.url.default
    return Provider(
        name=name,
        base_url=(url.removesuffix("/v1") + "/v1" if name == "ollama" else url) + mark + query,
        api_key=models.value(service.key) or "",
        model=models.value(service.model),
        key_setting=service.key.name,
        url_setting=service.url.name,
        model_setting=service.model.name,
        tools=models.value(service.tools),
        stream=models.openai_stream or name != "openai",
        thinking=models.thinking,
        thinking_on=service.thinking_on,
        thinking_off=service.thinking_off,
        # An owner's own server may well have TLS and no key; it will say if it wants one.
        needs_key=False if own_server else None,
        first_token_seconds=models.first_token_seconds,
    )


async def model_choices(settings: Settings, name: str) -> list[str]:
    """From the service's own list, if it has one. The model in use is first, if it lasts."""
    from whisplay.engines.remote.service import alternatives, is_listed, last_day, listed_models

    asked = provider(settings, name)
    listed = await listed_models(asked)
    lasts = is_listed(asked.model, listed) and not last_day(asked.model, listed)
    return list(dict.fromkeys([asked.model] * lasts + alternatives(asked, listed)))


def served_model(settings: Settings, name: str, *, live: bool = False) -> ChatModel:
    """`name` is any LLM_SERVER but local."""
    from whisplay.engines.llm.ollama import Ollama
    from whisplay.engines.llm.openai import OpenAIChat

    if name == "ollama":
        keep_loaded = live and settings.models.keep_loaded
        return Ollama(provider(settings, name), live=live, keep_loaded=keep_loaded)
    return OpenAIChat(provider(settings, name))


def _model(settings: Settings, cache: ModelCache, name: str, *, live: bool) -> ChatModel:
    if name == "local":
        from whisplay.engines.llm.starter import Starter

        return Honest(Starter(cache, settings.models.starter))
    return served_model(settings, name, live=live)
