"""Settings for the weather, the web and the owner's documents."""

from whisplay.settings.declaration import Section, Setting, optional
from whisplay.settings.kinds import ADDRESS, FLAG, PATH, TEXT, choice, integer


class Weather(Section):
    title = "Weather"

    enabled = Setting("WEATHER_ENABLED", FLAG, "true", "Ask Open-Meteo when asked for the weather.")
    location = optional(
        "WEATHER_LOCATION",
        TEXT,
        "A place name or `lat,lon`. Unset: where memory says the person lives, or else it asks.",
    )
    units = Setting(
        "WEATHER_UNITS",
        choice(
            ("auto", "metric", "us", "uk"),
            {"imperial": "us", "fahrenheit": "us", "f": "us", "celsius": "metric", "c": "metric"},
        ),
        "auto",
        "metric: °C and km/h. us: °F and mph. uk: °C and mph. auto: by the device's time zone.",
    )
    url = Setting("WEATHER_URL", ADDRESS, "https://api.open-meteo.com", "Open-Meteo's forecasts.")
    geocoding_url = Setting(
        "GEOCODING_URL", ADDRESS, "https://geocoding-api.open-meteo.com", "Its search for places."
    )


class WebSearch(Section):
    title = "Web search"

    enabled = Setting(
        "WEB_SEARCH_ENABLED", FLAG, "false", "Let the model search the web and read pages."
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
    searxng_url = optional("SEARXNG_URL", ADDRESS, "Your SearXNG, with `json` in `search.formats`.")
    tavily_key = optional("TAVILY_API_KEY", TEXT, "A Tavily key.", secret=True)
    serp_key = optional("SERP_API_KEY", TEXT, "A SerpAPI key.", secret=True)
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
        "Wikipedia's address. `{language}` is that of the search: en or zh.",
    )
    wikipedia_contact = optional(
        "WIKIPEDIA_CONTACT",
        TEXT,
        "An email or web address, sent with each search. Wikipedia asks for one, and may refuse "
        "those who give none.",
    )


class Documents(Section):
    title = "Documents"

    enabled = Setting("ENABLE_RAG", FLAG, "false", "Answer from your own documents.")
    folder = Setting("KNOWLEDGE_DIR", PATH, "knowledge", "Your text, Markdown and PDF files.")
