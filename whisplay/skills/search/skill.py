"""The model's tools for the web, with whisplay-ai-chatbot's names and arguments."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Annotated, Any, Literal

from whisplay.contracts import Action, Finding, Heard, Tool, ToolResult, UsageError
from whisplay.settings import Settings
from whisplay.skills.base import Skill, Surroundings
from whisplay.skills.search import pages
from whisplay.skills.search.addresses import AddressGuard
from whisplay.skills.search.providers import SearchQuery, provider
from whisplay.skills.search.settings import WebSearch
from whisplay.tools import tool

_QUERY_CHARS = 300


@dataclass(frozen=True)
class SearchWeb(Action[dict[str, Any]]):
    tool = "web_search"
    writes, calls_out = False, True
    while_waiting = "Searching the web"

    query: str
    num_results: int | None = None
    search_type: Literal["web", "news"] = "web"


@dataclass(frozen=True)
class ReadPage(Action[dict[str, Any]]):
    tool = "fetch_webpage"
    writes, calls_out = False, True
    while_waiting = "Reading a page"

    url: Annotated[str, "Leave out to follow a link of the last page."] = ""
    current_url: Annotated[str, "The page that has the link."] = ""
    link_text: Annotated[str, "Follow the link with these words."] = ""
    link_index: Annotated[int | None, "Follow the link with this number."] = None
    max_chars: int | None = None

    def sends_to(self) -> str:
        return self.url or self.current_url


class WebTools(Skill):
    title = "web search"
    open_to_guests = True

    @classmethod
    def is_on(cls, settings: Settings) -> bool:
        return settings.of(WebSearch).enabled

    def __init__(self, around: Surroundings) -> None:
        super().__init__(around)
        self._chosen = around.settings.of(WebSearch)
        self._provider_name, self._ask = provider(self._chosen)
        self._seconds = self._chosen.timeout_ms / 1000
        self.guard = AddressGuard()
        self._last: tuple[str | None, pages.WebPage] | None = None
        """The last page, and the session that read it."""

    def tools(self, heard: Heard) -> Sequence[Tool]:
        both = [
            tool(SearchWeb, self._search, "Search the web for news, or facts that you lack."),
            tool(ReadPage, self._read, "Read a web page's text and links, or follow a link."),
        ]
        return [replace(each, deadline_seconds=2 * self._seconds + 1) for each in both]

    async def check(self) -> list[Finding]:
        name = self._provider_name
        if not await self._ask(SearchQuery("Raspberry Pi", 1)):
            return [
                Finding("web search", "warning", f"{name} finds nothing.", "Check its engines.")
            ]
        more = " For the whole web, set SEARXNG_URL or a provider's key." * (name == "Wikipedia")
        return [Finding("web search", "ok", f"{name} answers.{more}")]

    async def _search(self, action: SearchWeb, heard: Heard) -> ToolResult[dict[str, Any]]:
        count = _at_most(action.num_results, self._chosen.max_results)
        query = SearchQuery(action.query[:_QUERY_CHARS], count, action.search_type == "news")
        found = (await self._ask(query))[:count]
        return ToolResult(
            {"results": [vars(each) for each in found]},
            outside=True,
            links=tuple(each.url for each in found),
        )

    async def _read(self, action: ReadPage, heard: Heard) -> ToolResult[dict[str, Any]]:
        page = self._last[1] if self._last and self._last[0] == heard.session_id else None
        follows = action.link_text or action.link_index
        if (url := action.url or action.current_url) and not (follows and page and page.url == url):
            page = await self._fetch(url)
        elif page is None:
            raise UsageError('"url" must be given.')
        assert page is not None
        if follows:
            page = await self._fetch(_chosen(page.links, action).url)
        limit = _at_most(action.max_chars, self._chosen.page_chars)
        self._last = heard.session_id, replace(page, text=page.text[: self._chosen.page_chars + 1])
        # A link is followed by its number, so its address need cost no tokens.
        links = dict(enumerate((link.text for link in page.links[: self._chosen.page_links]), 1))
        text = page.text[:limit] + "…" * (len(page.text) > limit)
        told = {"url": page.url, "title": page.title, "text": text, "links": links}
        return ToolResult(told, outside=True, links=(page.url,))

    async def _fetch(self, url: str) -> pages.WebPage:
        return await pages.read(url.strip(), self.guard, self._seconds)


def _at_most(asked: int | None, most: int) -> int:
    return asked if asked and 0 < asked < most else most


def _chosen(links: Sequence[pages.PageLink], action: ReadPage) -> pages.PageLink:
    if action.link_index and 0 < action.link_index <= len(links):
        return links[action.link_index - 1]
    wanted = action.link_text.strip().casefold()
    if fitting := [link for link in links if wanted and wanted in link.text.casefold()]:
        return min(fitting, key=lambda link: len(link.text))
    raise UsageError("That page has no such link.")
