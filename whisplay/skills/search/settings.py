"""Settings for searching the web."""

from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import ADDRESS, FLAG, TEXT, choice, integer


class WebSearch(Section):
    title = "Web search"
    order = 40

    enabled = Setting(
        "WEB_SEARCH_ENABLED",
        FLAG,
        "false",
        "Let the model search the web and read pages.",
        asked_as="On (true or false)",
    )
    provider = Setting(
        "WEB_SEARCH_PROVIDER",
        choice(
            ("auto", "searxng", "tavily", "serp", "wikipedia"),
            # whisplay-ai-chatbot also has the last two, and its .env must still load.
            {"serpapi": "serp", "searx": "searxng", "bing": "auto", "google": "auto"},
        ),
        "auto",
        "auto: the first of these whose address or key is set, or else Wikipedia.",
    )
    searxng_url = optional(
        "SEARXNG_URL",
        ADDRESS,
        "Your SearXNG, with `json` in `search.formats`.",
        asked_as="SearXNG's address, if any",
    )
    tavily_key = optional(
        "TAVILY_API_KEY", TEXT, "A Tavily key.", secret=True, asked_as="Tavily key, if any"
    )
    serp_key = optional(
        "SERP_API_KEY", TEXT, "A SerpAPI key.", secret=True, asked_as="SerpAPI key, if any"
    )
    max_results = Setting("WEB_SEARCH_MAX_RESULTS", integer(1), "5", "Results of one search.")
    page_chars = Setting("WEB_PAGE_TEXT_MAX_CHARS", integer(1), "6000", "Text of one page.")
    page_links = Setting("WEB_PAGE_LINK_MAX_RESULTS", integer(0), "30", "Links of one page.")
    timeout_ms = Setting(
        "WEB_TOOL_TIMEOUT_MS", integer(1), "10000", "The wait for a search or a page."
    )
    tavily_url = Setting("TAVILY_URL", ADDRESS, "https://api.tavily.com", "Tavily's address.")
    serp_url = Setting("SERP_API_URL", ADDRESS, "https://serpapi.com", "SerpAPI's address.")
    wikipedia_url = Setting(
        "WIKIPEDIA_URL",
        ADDRESS,
        "https://{language}.wikipedia.org",
        "Wikipedia's address. `{language}` is the code of the search's language.",
    )
    wikipedia_contact = optional(
        "WIKIPEDIA_CONTACT",
        TEXT,
        "An email or web address, sent with each search. Wikipedia asks for one, and may refuse "
        "those who give none.",
    )
