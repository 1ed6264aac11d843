"""Fetches a page from the public internet, and takes its text and links."""

import asyncio
from collections.abc import Sequence
from contextlib import aclosing, suppress
from dataclasses import dataclass
from typing import TYPE_CHECKING

import webencodings

from whisplay import http
from whisplay.contracts import WhisplayError
from whisplay.language.sentences import clip
from whisplay.skills.search.addresses import AddressGuard

if TYPE_CHECKING:
    from httpx2 import URL, AsyncClient, Response

_MOST_REDIRECTS = 5
_CONNECT_SECONDS = 4
_MOST_LINKS, _LABEL_CHARS, _URL_CHARS = 200, 80, 500
_MOST_TAGS = 20_000
"""Parsing cannot be cancelled, and its time grows with the square of the depth of nesting."""
_HTML = ("text/html", "application/xhtml+xml")
_UNSEEN = "script,style,noscript,template,svg,iframe,select,[hidden],[aria-hidden=true]"
_AROUND = "nav,aside,footer,body>header,[role=navigation]"
_BLOCKS = "p,div,br,li,tr,td,th,dt,dd,h1,h2,h3,h4,h5,h6,pre,blockquote,section,figcaption"


@dataclass(frozen=True)
class PageLink:
    text: str
    url: str


@dataclass(frozen=True)
class WebPage:
    url: str
    title: str
    text: str
    links: Sequence[PageLink] = ()


async def read(address: str, guard: AddressGuard, seconds: float) -> WebPage:
    from httpx2 import URL, InvalidURL

    try:
        url = URL(address if "://" in address else f"https://{address}")
    except (InvalidURL, ValueError):
        raise WhisplayError("That is not a web address.") from None
    async with http.client("that page", seconds) as client:
        for _ in range(_MOST_REDIRECTS + 1):
            async with aclosing(await _open(client, url, guard)) as response:
                if not response.has_redirect_location:
                    return await _page(url, response)
                url = url.join(response.headers["location"])
    raise WhisplayError("That page redirects too many times.")


async def _open(client: "AsyncClient", url: "URL", guard: AddressGuard) -> "Response":
    from httpx2 import ConnectError, ConnectTimeout, Timeout

    if url.scheme not in ("http", "https") or not url.host or url.userinfo:
        raise WhisplayError("I only open http and https addresses, without a password.")
    host = url.raw_host.decode()

    async def send(address: str) -> "Response":
        client.cookies.clear()  # They would be filed under an address, which sites may share.
        request = client.build_request(
            "GET",
            url.copy_with(host=address),
            # A connection that was kept would skip the check of the next name's certificate.
            headers={"Host": url.netloc.decode(), "Connection": "close"},
            extensions={"sni_hostname": host},
            timeout=Timeout(None, connect=_CONNECT_SECONDS),
        )
        return await client.send(request, stream=True)

    *others, last = await guard.addresses(host)
    for address in others:
        with suppress(ConnectError, ConnectTimeout):
            return await send(address)
    return await send(last)


async def _page(url: "URL", response: "Response") -> WebPage:
    if not response.is_success:
        raise WhisplayError(f"That page is not available (HTTP {response.status_code}).")
    kind = response.headers.get("content-type", _HTML[0]).partition(";")[0].strip().lower()
    if not (kind.startswith("text/") or kind.endswith(("json", "xml"))):
        raise WhisplayError("That address is a file, not a page of text.")
    body, charset = await http.start_of(response), response.charset_encoding
    text, _ = webencodings.decode(body, webencodings.lookup(charset or "") or "utf-8")
    if kind not in _HTML:
        return WebPage(str(url), "", text)
    return await asyncio.to_thread(parse, url, text.encode() if charset else body, not charset)


def parse(url: "URL", html: bytes, names_its_encoding: bool) -> WebPage:
    from httpx2 import InvalidURL
    from selectolax.lexbor import LexborHTMLParser

    start = b"<".join(html.split(b"<", _MOST_TAGS)[:_MOST_TAGS])
    tree = LexborHTMLParser(start, encoding=names_its_encoding)
    title = tree.css_first("title")
    heading = clip(title.text(), 2 * _LABEL_CHARS) if title else ""
    for node in reversed(tree.css(_UNSEEN)):
        node.decompose()
    links: dict[str, PageLink] = {}
    for node in [*tree.css("main a[href]")[:_MOST_LINKS], *tree.css("a[href]")[:_MOST_LINKS]]:
        with suppress(InvalidURL, ValueError):
            target = str(url.join(node.attributes["href"] or "").copy_with(fragment=None))
            label = clip(node.text(), _LABEL_CHARS)
            if label and target.startswith("http") and str(url) != target == target[:_URL_CHARS]:
                links.setdefault(target, PageLink(label, target))
    for node in reversed(tree.css(_AROUND)):
        node.decompose()
    for node in tree.css(_BLOCKS):
        node.insert_before("\n")
        node.insert_after("\n")
    main = tree.css_first("main,[role=main]") or tree.body
    lines = (" ".join(line.split()) for line in (main.text() if main else "").splitlines())
    return WebPage(str(url), heading, "\n".join(filter(None, lines)), list(links.values()))
