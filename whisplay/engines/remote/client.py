"""The openai package's client, with limits on size, and with its faults turned into ours.

Requests go through its plain `get` and `post`: services add fields that its types do not know,
and the types cost RAM.
"""

import re
from collections.abc import AsyncGenerator, Iterator, Mapping
from contextlib import contextmanager
from typing import Any

import httpx2
import openai

from whisplay.engines.remote import errors, limits
from whisplay.engines.remote.provider import Provider
from whisplay.engines.remote.refusal import CutOff, Refusal, Unreachable

_NO_KEY = "no-key"
"""The package insists on a key, where a server of one's own needs none."""
_SENT_HEADERS = re.compile(
    "host|accept(-encoding)?|connection|content-(type|length)|transfer-encoding|user-agent"
    "|authorization|x-api-key|anthropic-version"
)
_END_MARK = re.compile(rb"[\r\n]data: ?\[DONE\]")


class Client:
    """Each request raises Refusal, Unreachable or EngineError. Its caller limits the time."""

    def __init__(self, provider: Provider) -> None:
        self._provider = provider
        timeout = httpx2.Timeout(None, connect=provider.connect_seconds)
        try:
            http = httpx2.AsyncClient(
                limits=httpx2.Limits(keepalive_expiry=limits.KEEP_ALIVE_SECONDS),
                event_hooks={"request": [_send_only_our_headers], "response": [self._limit]},
            )
        except (ImportError, ValueError, httpx2.InvalidURL):
            raise errors.bad_proxy(provider) from None
        key = provider.key or _NO_KEY
        self._openai = openai.AsyncOpenAI(
            base_url=provider.endpoint,
            api_key=key,
            default_headers={"Authorization": f"Bearer {key}"},  # over one from the environment
            default_query=provider.query,
            timeout=timeout,
            max_retries=0,  # its waits would outlast a turn
            http_client=http,
        )

    async def close(self) -> None:
        await self._openai.close()

    async def get(
        self,
        path: str,
        headers: Mapping[str, str] | None = None,
        query: Mapping[str, str] | None = None,
    ) -> bytes:
        options = openai.RequestOptions(headers=headers or {}, params=query or {})
        with _as_our_faults():
            return (await self._openai.get(path, cast_to=httpx2.Response, options=options)).content

    async def post(self, path: str, body: Mapping[str, Any], files: Any = None) -> bytes:
        form = {"Content-Type": "multipart/form-data"} if files else {}
        options = openai.RequestOptions(headers=form, follow_redirects=True)
        with _as_our_faults():
            response = await self._openai.post(
                path, cast_to=httpx2.Response, body=body, files=files, options=options
            )
        return response.content

    async def chat(self, body: Mapping[str, Any]) -> AsyncGenerator[Any, None]:
        """Each chunk of a reply, or the whole of one. It raises CutOff if no end mark comes."""
        with _as_our_faults():
            stream = await self._openai.post(
                "chat/completions",
                cast_to=object,
                body=body,
                options={"follow_redirects": True},
                stream=True,
                stream_cls=openai.AsyncStream[object],
            )
            async with stream:
                response, received, begun = stream.response, stream.response.stream, False
                try:
                    # Some servers answer whole, whatever they are asked.
                    if not body["stream"] or _is_json(response):
                        await response.aread()
                        yield response.json()
                        return
                    while (chunk := await anext(stream, stream)) is not stream:
                        begun = True
                        yield chunk
                except (ValueError, RecursionError):
                    raise errors.garbled(self._provider) from None
        if not (isinstance(received, _LimitedBody) and received.has_end_mark):
            raise CutOff if begun else errors.garbled(self._provider)

    async def _limit(self, response: httpx2.Response) -> None:
        response.stream = _LimitedBody(response, self._provider)
        response.headers.pop("Content-Encoding", None)


class _LimitedBody(httpx2.AsyncByteStream):
    """Counted after decompression. A long error is cut short, and a long answer is a fault."""

    def __init__(self, response: httpx2.Response, provider: Provider) -> None:
        self._source = httpx2.Response(
            response.status_code, headers=response.headers, stream=response.stream
        )
        self._provider = provider
        is_sound = response.request.url.path.endswith("/audio/speech")
        self._room = limits.MOST_BYTES if is_sound else limits.MOST_TEXT_BYTES
        if not response.is_success:
            self._room = limits.MOST_ERROR_BYTES
        self._chunks = self._source.aiter_bytes()
        self._tail = b"\n"
        self.has_end_mark = False
        """The package ends a stream alike with the mark and without."""

    def __aiter__(self) -> "_LimitedBody":
        return self

    async def __anext__(self) -> bytes:
        if self._room < 0:
            raise StopAsyncIteration
        chunk = await anext(self._chunks)
        self._room -= len(chunk)
        if self._room < 0:
            if self._source.is_success:
                raise errors.too_large(self._provider)
            return chunk[: self._room]
        self.has_end_mark |= bool(_END_MARK.search(self._tail + chunk))
        self._tail = (self._tail + chunk)[-16:]
        return chunk

    async def aclose(self) -> None:
        await self._chunks.aclose()
        await self._source.aclose()


def _is_json(response: httpx2.Response) -> bool:
    return response.headers.get("Content-Type", "").startswith("application/json")


async def _send_only_our_headers(request: httpx2.Request) -> None:
    """The package adds this machine's make, and OpenAI's account headers from the environment."""
    for name, value in list(request.headers.items()):
        if not _SENT_HEADERS.fullmatch(name) or value == f"Bearer {_NO_KEY}":
            del request.headers[name]


@contextmanager
def _as_our_faults() -> Iterator[None]:
    try:
        yield
    except openai.APIStatusError as error:
        response = error.response
        account = error.body or response.reason_phrase
        raise Refusal(account, response.status_code, response.headers) from None
    except (openai.APIConnectionError, httpx2.RequestError) as error:
        raise Unreachable(timed_out=isinstance(error, openai.APITimeoutError)) from error
    except openai.APIError as error:  # an event in a stream
        raise Refusal(error.body) from None
