"""What an owner is told when an OpenAI-compatible service fails. No message holds the key."""

import math
import re
from collections.abc import Sequence

from yarl import URL

from whisplay.contracts import EngineError
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.refusal import Refusal, overflowed

_LONGEST_QUOTE = 300
_BAD_KEY = re.compile(r"(?:invalid|incorrect)[\w -]{0,12}key|api.key (?:is )?(?:not valid|invalid)")
_NO_MODEL = re.compile(
    r"model\b.{0,100}(?:not found|not exist)|(?:unknown|invalid|no such|not a valid) model"
    r"|model_not_found|not found the model"
)


def misconfigured(provider: Provider) -> EngineError | None:
    if not address(provider):
        return EngineError(
            f"{provider.url_setting} must be an address such as http://localhost:8080/v1.",
            brief=f"The {provider.role}'s address is not valid. Check {provider.url_setting}.",
        )
    hosted = provider.base_url.startswith("https:")
    keyless = not provider.secrets
    if keyless and (hosted if provider.needs_key is None else provider.needs_key):
        return _no_key(provider)
    if not (provider.key.isascii() and provider.key.isprintable()):
        return EngineError(
            f"{provider.key_setting} holds characters that no key has. Paste it again.",
            brief=f"The API key is not valid. Check {provider.key_setting}.",
        )
    return None


def says_no_model(refusal: Refusal) -> bool:
    return not _says_bad_key(refusal) and bool(_NO_MODEL.search(refusal.text.lower()))


def _says_bad_key(refusal: Refusal) -> bool:
    return refusal.status == 401 or bool(_BAD_KEY.search(refusal.text.lower()))


def unreadable(refusal: Refusal) -> bool:
    known = _says_bad_key(refusal) or says_no_model(refusal) or overflowed(refusal.text)
    return refusal.status in (400, 422) and not known


def unknown_model(provider: Provider, refusal: Refusal, others: Sequence[str]) -> EngineError:
    what, advice = f"The {provider.role} was not found.", f"Check {provider.model_setting}."

    def offer(most: int) -> str:
        return f" The service offers {', '.join(others[:most])}." if others else ""

    return EngineError(
        f"{what} {_account(provider, refusal)}. {advice}{offer(8)}",
        brief=f"{what} {advice}{offer(2)}",
    )


def refused(provider: Provider, refusal: Refusal) -> EngineError:
    status, text = refusal.status, refusal.text.lower()
    if _says_bad_key(refusal):
        if not provider.secrets:
            return _no_key(provider)
        setting = provider.key_setting if provider.key else provider.url_setting
        # Not quoted: servers echo parts of a key, in forms that cannot all be foreseen.
        return EngineError(
            f"{provider.name} refused the API key. Check {setting}.",
            brief=f"The API key was refused. Check {setting}.",
        )
    if overflowed(text):
        what, advice = f"That was too long for the {provider.role}.", "Try something shorter."
    elif status in (404, 405):
        what = f"The {provider.role} was not found at that address."
        advice = f"Check {provider.url_setting} and {provider.model_setting}."
    elif status == 402 or re.search("insufficient.(?:quota|balance|credit)|credit balance", text):
        what, advice = f"The {provider.role}'s account is out of credit.", "Check its billing."
    elif status == 403:
        what, advice = f"The {provider.role} denied access.", f"Check {provider.key_setting}."
    elif status == 429 or refusal.wait:
        what, advice = f"The {provider.role} is busy.", f"Try again in {_span(refusal.wait or 0)}."
    else:
        what, advice = f"The {provider.role} reported an error.", "Try again."
    return EngineError(f"{what} {_account(provider, refusal)}. {advice}", brief=f"{what} {advice}")


def _span(seconds: float) -> str:
    for unit, size in (("hours", 3600), ("minutes", 60), ("seconds", 1)):
        if seconds >= 2 * size:
            return f"{math.ceil(seconds / size)} {unit}"
    return "a moment"


def _account(provider: Provider, refusal: Refusal) -> str:
    return (
        f"{provider.name} at {address(provider)}, asked for '{provider.model}', answered"
        f"{f' {refusal.status}' if refusal.status else ''}: {_quote(provider, refusal.text)}"
    )


def unreachable(provider: Provider, error: BaseException) -> EngineError:
    causes = [error]
    while (cause := causes[-1].__cause__ or causes[-1].__context__) and cause not in causes:
        causes.append(cause)
    why = next((str(cause) for cause in reversed(causes) if str(cause)), "no answer")
    brief = f"I can't reach the {provider.role}."
    advice = f"Check the network, that the server is running, and {provider.url_setting}."
    if re.search("not yet valid|has expired", why):
        advice = "Check this device's clock: with a wrong date, certificates look invalid."
        brief += " My clock may be wrong."
    return EngineError(
        f"Cannot reach {provider.name} at {address(provider)}: {_quote(provider, why)}. {advice}",
        brief=brief,
    )


def stalled(provider: Provider, advice: str = "") -> EngineError:
    return EngineError(
        f"{provider.name} at {address(provider)} stopped answering. Check the network and the "
        f"server, or choose a quicker model with {provider.model_setting}. {advice}".rstrip(),
        brief=f"The {provider.role} stopped answering.",
    )


def cut_off(provider: Provider) -> EngineError:
    return EngineError(
        f"{provider.name} at {address(provider)} closed its reply before the end. Try again.",
        brief="My answer was cut off.",
    )


def still_loading(provider: Provider) -> EngineError:
    return EngineError(
        f"{provider.name} at {address(provider)} is still loading {provider.model}. Try again "
        f"soon, or choose a smaller model with {provider.model_setting}.",
        brief=f"The {provider.role} is still loading. Try again in a moment.",
    )


def garbled(provider: Provider) -> EngineError:
    return EngineError(
        f"{provider.name} at {address(provider)} did not answer like an OpenAI-compatible "
        f"server. Check {provider.url_setting}, which usually ends in /v1.",
        brief=f"I could not understand the {provider.role}'s answer.",
    )


def too_large(provider: Provider) -> EngineError:
    return EngineError(
        f"{provider.name} at {address(provider)} sent far more than any answer needs. Check "
        f"{provider.url_setting} and {provider.model_setting}.",
        brief=f"The {provider.role}'s answer was too large.",
    )


def bad_proxy(provider: Provider) -> EngineError:
    return EngineError(
        f"The proxy for {provider.name} cannot be used. HTTP_PROXY, HTTPS_PROXY and ALL_PROXY take "
        "an http:// or socks5:// address.",
        brief="The proxy setting cannot be used.",
    )


def _no_key(provider: Provider) -> EngineError:
    return EngineError(
        f"{provider.name} needs an API key. Set {provider.key_setting}.",
        brief=f"I need an API key. Set {provider.key_setting}.",
    )


def address(provider: Provider) -> str:
    """Without any password or query; empty if it is no web address."""
    try:
        url = URL(provider.base_url, encoded=True)
        valid = url.scheme in ("http", "https") and url.raw_host and url.port != 0
    except ValueError:
        return ""
    return str(url.with_user(None).with_query(None).with_fragment(None)) if valid else ""


def _quote(provider: Provider, text: str) -> str:
    for key in provider.secrets:
        ends = f"{re.escape(key[:8])}|{re.escape(key[-8:])}"
        text = " ".join("[key]" if re.search(ends, word) else word for word in text.split())
    return " ".join(text.split())[:_LONGEST_QUOTE].rstrip(".")
