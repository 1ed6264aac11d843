"""Each search service's request, and its answer as results."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, replace
from functools import partial
from urllib.parse import quote

from whisplay import __version__
from whisplay.http import Service
from whisplay.language import language_of
from whisplay.language.sentences import clip
from whisplay.skills.search.settings import WebSearch

_TITLE_CHARS, _SNIPPET_CHARS, _URL_CHARS = 150, 500, 500


@dataclass(frozen=True)
class Result:
    title: str
    url: str
    snippet: str


@dataclass(frozen=True)
class SearchQuery:
    words: str
    count: int
    news: bool = False


Provider = Callable[[SearchQuery], Awaitable[list[Result]]]


def provider(chosen: WebSearch) -> tuple[str, Provider]:
    """Wikipedia, unless the chosen service has its address or key."""
    seconds = chosen.timeout_ms / 1000
    if chosen.searxng_url and chosen.provider in ("auto", "searxng"):
        advice = {403: "List json under search.formats in its settings.yml."}
        service = Service("SearXNG", chosen.searxng_url.removesuffix("/search"), seconds, advice)
        return service.name, partial(searxng, service)
    if chosen.tavily_key and chosen.provider in ("auto", "tavily"):
        advice = {401: "Check TAVILY_API_KEY.", 432: "The plan's searches are used up."}
        service = Service("Tavily", chosen.tavily_url, seconds, advice)
        return service.name, partial(tavily, service, chosen.tavily_key)
    if chosen.serp_key and chosen.provider in ("auto", "serp"):
        advice = {401: "Check SERP_API_KEY.", 429: "The plan's searches are used up."}
        service = Service("SerpAPI", chosen.serp_url, seconds, advice)
        return service.name, partial(serpapi, service, chosen.serp_key)
    contact = chosen.wikipedia_contact or ""
    advice = dict.fromkeys((403, 429), "It wants an email or web address in WIKIPEDIA_CONTACT.")
    service = Service("Wikipedia", chosen.wikipedia_url, seconds, {} if contact else advice)
    return service.name, partial(wikipedia, service, contact)


async def searxng(service: Service, query: SearchQuery) -> list[Result]:
    asked = {"q": query.words, "format": "json"} | ({"categories": "news"} if query.news else {})
    answer = await service.ask("GET", "/search", params=asked)
    with service.reading():
        found = answer["results"]
        return [_result(each.get("title"), each.get("url"), each.get("content")) for each in found]


async def tavily(service: Service, key: str, query: SearchQuery) -> list[Result]:
    topic = "news" if query.news else "general"
    asked = {"query": query.words, "max_results": query.count, "topic": topic}
    headers = {"Authorization": f"Bearer {key}"}
    answer = await service.ask("POST", "/search", json=asked, headers=headers)
    with service.reading():
        return [_result(each["title"], each["url"], each["content"]) for each in answer["results"]]


async def serpapi(service: Service, key: str, query: SearchQuery) -> list[Result]:
    asked = {"engine": "google", "q": query.words, "api_key": key}
    asked |= {"tbm": "nws"} if query.news else {}
    answer = await service.ask("GET", "/search.json", params=asked)
    with service.reading():
        box = answer.get("answer_box", {})
        said = box.get("answer") or box.get("snippet") or box.get("result")
        # A search that finds nothing has an `error` in place of its results.
        found = answer.get("news_results" if query.news else "organic_results", [])
        return [
            *([_result(box.get("title"), box.get("link"), said)] if said else []),
            *(_result(each.get("title"), each.get("link"), each.get("snippet")) for each in found),
        ]


async def wikipedia(service: Service, contact: str, query: SearchQuery) -> list[Result]:
    service = replace(service, url=service.url.replace("{language}", language_of(query.words)))
    asked = {
        "action": "query",
        "format": "json",
        "formatversion": 2,
        "generator": "search",
        "gsrsearch": query.words,
        "gsrlimit": query.count,
        "prop": "extracts|info",
        "inprop": "url",
        "exintro": 1,
        "explaintext": 1,
    }
    agent = f"Whisplay/{__version__} ({quote(contact, safe=':/@?=&#+%')})"
    headers = {"User-Agent": agent} if contact else {}
    answer = await service.ask("GET", "/w/api.php", params=asked, headers=headers)
    with service.reading():
        # With no match there is no `query`. An error has none either, and comes as a 200.
        pages = answer["query"]["pages"] if {"query", "error"} & answer.keys() else []
        ranked = sorted(pages, key=lambda page: page["index"])
        return [_result(page["title"], page["fullurl"], page.get("extract")) for page in ranked]


def _result(title: str | None, url: str | None, snippet: str | None) -> Result:
    return Result(
        clip(title or "", _TITLE_CHARS),
        clip(url or "", _URL_CHARS),
        clip(snippet or "", _SNIPPET_CHARS),
    )
