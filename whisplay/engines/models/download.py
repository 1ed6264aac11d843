"""One file from the Hugging Face hub: resumed, checked, then renamed into place.

huggingface-hub's own download throws away an interrupted file and checks no hash, and a board on
weak Wi-Fi needs both.
"""

import errno
import hashlib
import os
import re
import shutil
from collections.abc import Callable
from datetime import date
from pathlib import Path
from urllib.parse import quote

import httpx2

from whisplay.contracts import EngineError
from whisplay.engines.models.cache import RefusedError

HUB = "https://huggingface.co"
ATTEMPTS = 3
CHUNK_BYTES = 1 << 18


class _DamagedError(Exception):
    """What arrived is not what the hub promised."""


def download(repo: str, file: str, path: Path, report: Callable[[int, int], None]) -> None:
    """Raises EngineError for the network and OSError for the disk."""
    hub = (os.environ.get("HF_ENDPOINT") or HUB).rstrip("/")
    url = f"{hub}/{quote(repo)}/resolve/main/{quote(file)}"
    what = f"{file} of {repo}"
    for attempts_left in reversed(range(ATTEMPTS)):
        try:
            with _client() as client:
                return _transfer(client, url, path, report)
        except httpx2.HTTPStatusError as error:
            raise _status_error(what, error.response.status_code) from error
        except (_DamagedError, httpx2.ReadError, httpx2.RemoteProtocolError) as error:
            if not attempts_left:
                raise EngineError(
                    f"The download of {what} keeps arriving cut short or damaged. "
                    "Check the network and try again.",
                    brief="A model download was cut short.",
                ) from error
        except (httpx2.HTTPError, httpx2.InvalidURL) as error:
            raise _network_error(what, error) from error
    return None


def _client() -> httpx2.Client:
    # The client drops the token when it is redirected to another host.
    headers = {"Accept-Encoding": "identity"}
    if token := os.environ.get("HF_TOKEN", "").strip():
        if not (token.isascii() and token.isprintable()):
            raise EngineError("HF_TOKEN holds characters that no token has. Set it again.")
        headers["Authorization"] = f"Bearer {token}"
    return httpx2.Client(
        headers=headers, follow_redirects=True, timeout=httpx2.Timeout(30, connect=10)
    )


def _transfer(
    client: httpx2.Client, url: str, path: Path, report: Callable[[int, int], None]
) -> None:
    head = client.head(url)
    head.raise_for_status()
    size, digest = int(head.headers.get("content-length", 0)), _promised_digest(head)
    # Named by its hash, so that the start of one revision is never joined to the end of another.
    part = path.with_name(f"{path.name}.{digest}.part")
    for other in path.parent.glob("*.part"):
        if other != part or not digest:
            other.unlink()
    with part.open("ab") as out:
        if size - out.tell() > shutil.disk_usage(path.parent).free:
            raise OSError(errno.ENOSPC, "No space left on device")
        if not size or out.tell() < size:
            resume = {"Range": f"bytes={out.tell()}-"} if size and out.tell() else {}
            with client.stream("GET", url, headers=resume) as response:
                response.raise_for_status()
                if response.status_code != httpx2.codes.PARTIAL_CONTENT:
                    out.seek(0)
                    out.truncate()
                for chunk in response.iter_bytes(CHUNK_BYTES):
                    out.write(chunk)
                    report(out.tell(), size)
        out.flush()
        os.fsync(out.fileno())
        received = out.tell()
    if received < size:
        raise _DamagedError
    if 0 < size < received or (digest and _digest_of(part, like=digest) != digest):
        part.unlink()
        raise _DamagedError
    part.rename(path)


def _promised_digest(head: httpx2.Response) -> str:
    """The hub's own answer names the hash. A CDN that it redirects to has other ETags."""
    for response in (*head.history, head):
        headers = response.headers
        tag = headers.get("x-linked-etag") or ("x-repo-commit" in headers and headers.get("etag"))
        if tag and (match := re.fullmatch(r'(?:W/)?"?([0-9a-f]{40}|[0-9a-f]{64})"?', tag)):
            return match[1]
    if "text/html" in head.headers.get("content-type", ""):
        raise EngineError(
            "A web page came in place of a model. Sign in to the network, or check HF_ENDPOINT.",
            brief="The network wants a sign-in before I can download a model.",
        )
    return ""


def _digest_of(path: Path, like: str) -> str:
    """Big files go by their SHA-256, small ones by their git blob id."""
    blob_header = b"blob %d\0" % path.stat().st_size
    start = hashlib.sha256() if len(like) == 64 else hashlib.sha1(blob_header)
    with path.open("rb") as file:
        return hashlib.file_digest(file, lambda: start).hexdigest()


def _status_error(what: str, status: int) -> EngineError:
    if status in (401, 403, 404):
        # 401 is also the hub's answer for a repository that does not exist, but a token can
        # cure it, so it is not a definite refusal.
        return (EngineError if status == 401 else RefusedError)(
            f"The model hub does not serve {what} (HTTP {status}). "
            "Check the model's name, and HF_ENDPOINT and HF_TOKEN if you set them.",
            brief="A model that I need is not available.",
        )
    return EngineError(
        f"The model hub answered HTTP {status} for {what}. Try again later.",
        brief="The model hub is not working just now.",
    )


def _network_error(what: str, error: Exception) -> EngineError:
    if re.search("not yet valid|has expired", str(error)):
        return EngineError(
            f"Cannot download {what}: the hub's certificate is not valid on {date.today()}, "
            "so this device's clock is probably wrong. Set the clock and try again.",
            brief="My clock looks wrong, so I cannot download a model.",
        )
    return EngineError(
        f"Cannot download {what}: {str(error) or type(error).__name__}. Check the network, and "
        "HF_ENDPOINT and any proxy if you set them. A model needs the network only once.",
        brief="I need the network to download a model.",
    )
