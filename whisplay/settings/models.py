"""Settings for the language model, and a preset for each service that can serve it."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import ADDRESS, FLAG, NAME_OR_PATH, TEXT, choice, number

Fields = Mapping[str, Any]


@dataclass(frozen=True)
class Service:
    """An OpenAI-compatible chat service: its settings, and the fields that switch its thinking."""

    key: Setting[str | None]
    url: Setting[str]
    model: Setting[str]
    tools: Setting[bool]
    thinking_on: Fields = field(default_factory=dict)
    thinking_off: Fields = field(default_factory=dict)


def _service(
    title: str,
    url: str,
    model: str,
    *,
    url_name: str = "API_BASE_URL",
    model_name: str = "LLM_MODEL",
    example: str | None = None,
    **thinking: Fields,
) -> tuple[str, Service]:
    """The names differ where whisplay-ai-chatbot's do."""
    name = title.upper()
    return title.lower(), Service(
        optional(f"{name}_API_KEY", TEXT, f"The key for {title}.", secret=True, example=example),
        Setting(f"{name}_{url_name}", ADDRESS, url, f"{title}'s address.", example=example),
        Setting(f"{name}_{model_name}", TEXT, model, f"{title}'s model.", example=example),
        Setting(f"{name}_ENABLE_TOOLS", FLAG, "true", f"Offer tools to {title}'s model."),
        **thinking,
    )


_ENABLED = {"thinking": {"type": "enabled"}}
_DISABLED = {"thinking": {"type": "disabled"}}
_NO_EFFORT = {"reasoning_effort": "none"}

SERVICES = dict(
    [
        _service("OpenAI", "https://api.openai.com/v1", "gpt-5.4-mini", example=""),
        _service(
            "Ollama",
            "http://localhost:11434",
            "qwen3:4b-instruct",
            url_name="ENDPOINT",
            model_name="MODEL",
            thinking_off=_NO_EFFORT,
        ),
        _service(
            "Gemini",
            "https://generativelanguage.googleapis.com/v1beta/openai",
            "gemini-flash-latest",
            model_name="MODEL",
            thinking_off={"reasoning_effort": "low"},  # Gemini 3 refuses "none"
        ),
        _service("Anthropic", "https://api.anthropic.com/v1", "claude-haiku-4-5"),
        _service(
            "OpenRouter",
            "https://openrouter.ai/api/v1",
            "openai/gpt-5.4-mini",
            thinking_on={"reasoning": {"enabled": True}},
            thinking_off={"reasoning": {"enabled": False}},
        ),
        _service("Grok", "https://api.x.ai/v1", "grok-4.3", thinking_off=_NO_EFFORT),
        _service(
            "DeepSeek",
            "https://api.deepseek.com",
            "deepseek-flash",
            thinking_on=_ENABLED,
            thinking_off=_DISABLED,
        ),
        _service(
            "Qwen",
            "https://dashscope.aliyuncs.com/compatible-mode/v1",
            "qwen3.7-plus",
            url_name="API_URL",
            thinking_on={"enable_thinking": True},
            thinking_off={"enable_thinking": False},
        ),
        _service(
            "Kimi",
            "https://api.moonshot.cn/v1",
            "kimi-k2.6",
            url_name="API_URL",
            thinking_on=_ENABLED,
            thinking_off=_DISABLED,
        ),
        _service("MiniMax", "https://api.minimaxi.com/v1", "MiniMax-M2.5", url_name="API_URL"),
    ]
)

_SERVERS = ("local", *SERVICES)
_ALIASES = {"claude": "anthropic", "xai": "grok", "moonshot": "kimi", "google": "gemini"}
_NEAREST = dict.fromkeys(("llm8850", "llm-8850"), "ollama") | dict.fromkeys(
    (
        *(
            "volcengine",
            "doubao",
            "aws",
            "whisplay-im",
            "image-tool-direct",
            "azure",
            "groq",
            "mistral",
            "perplexity",
        ),
        *("llama.cpp", "llama-cpp", "llamacpp", "lmstudio", "lm-studio", "vllm"),
    ),
    "openai",
)


class Models(Section):
    title = "Language model"

    server = Setting(
        "LLM_SERVER",
        choice(_SERVERS, _ALIASES | {"test": "local"}, _NEAREST),
        "local",
        "local is a small starter that needs no key. openai is any OpenAI-compatible server. "
        f"Also: {', '.join(_SERVERS[2:])}.",
        example="local",
    )
    fallback = optional(
        "LLM_FALLBACK_SERVER",
        choice(_SERVERS, _ALIASES, _NEAREST),
        "Answers when LLM_SERVER cannot.",
    )
    starter = Setting(
        "LOCAL_LLM_MODEL",
        NAME_OR_PATH,
        "HuggingFaceTB/SmolLM2-360M-Instruct",
        "The starter model.",
    )
    thinking = Setting(
        "ENABLE_THINKING", FLAG, "false", "Let a reasoning model think first, which is slower."
    )
    first_token_seconds = Setting(
        "LLM_FIRST_TOKEN_SECONDS",
        number(1, 600),
        "20",
        "How long a server may take to begin its reply.",
    )
    keep_loaded = Setting(
        "OLLAMA_KEEP_LOADED",
        FLAG,
        "true",
        "Have Ollama keep the model in memory. false: Ollama unloads it when idle.",
    )
    openai_stream = Setting(
        "OPENAI_USE_STREAM", FLAG, "true", "Take the openai server's reply as it is written."
    )

    @classmethod
    def declared(cls) -> Iterator[Setting[Any]]:
        yield from super().declared()
        for service in SERVICES.values():
            yield from (service.key, service.url, service.model, service.tools)
