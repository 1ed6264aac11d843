"""Loopback stand-ins for the hosted services, written from their documentation."""

from contextlib import asynccontextmanager
from datetime import datetime, timedelta
from types import SimpleNamespace

from aiohttp import web
from aiohttp.test_utils import TestServer

KEY = "key-5f2c91d7"
_FIELDS = ("name", "admin1", "country", "country_code", "population", "latitude", "longitude")
_PLACES = [
    ("Paris", "Île-de-France", "France", "FR", 2138551, 48.85341, 2.3488),
    ("Paris", "Texas", "United States", "US", 24782, 33.66094, -95.55551),
    ("Cambridge", "England", "United Kingdom", "GB", 145674, 52.2, 0.11667),
    ("Cambridge", "Massachusetts", "United States", "US", 110402, 42.3751, -71.10561),
    ("Leeds", "England", "United Kingdom", "GB", 536280, 53.79648, -1.54785),
    ("Rome", "Lazio", "Italy", "IT", 2318895, 41.89193, 12.51133),
    ("Rome", "Georgia", "United States", "US", 36323, 34.25704, -85.16467),
    ("Portland", "Oregon", "United States", "US", 652503, 45.52345, -122.67621),
    ("Portland", "Maine", "United States", "US", 66881, 43.65737, -70.2589),
    ("Portland Meadows", "Oregon", "United States", "US", 0, 45.59, -122.68),
    ("Rochester", "New York", "United States", "US", 209802, 43.15478, -77.61556),
    ("Rochester", "Michigan", "United States", "US", 212993, 42.68059, -83.13382),
    ("Rochester", "Minnesota", "United States", "US", 112225, 44.02163, -92.4699),
    ("Salem", "Tamil Nadu", "India", "IN", 778396, 11.65376, 78.15538),
    ("Salem", "Maryland", "United States", "US", 50000, 38.5, -75.9),
    ("Salem", "Massachusetts", "United States", "US", 42869, 42.51954, -70.89672),
    ("Stoke-on-Trent", "England", "United Kingdom", "GB", 372775, 53.00415, -2.18538),
    ("Stoke", "Nelson", "New Zealand", "NZ", 19000, -41.31667, 173.23333),
    ("California", "Maryland", "United States", "US", 11857, 38.3004, -76.50745),
    ("Los Angeles", "California", "United States", "US", 3898747, 34.05223, -118.24368),
    ("Tromso", "Troms", "Norway", "NO", 38980, 69.6489, 18.95508),
    ("杭州市", "浙江", "中国", "CN", 9236032, 30.29365, 120.16142),
    ("Tokyo", "Tokyo", "Japan", "JP", 9733276, 35.6895, 139.69171),
    ("北京", "北京市", "中国", "CN", 18960744, 39.9075, 116.39723),
]


@asynccontextmanager
async def serving(routes):
    """Its `url`, and the `requests` that it has had."""
    requests = []

    @web.middleware
    async def note(request, handler):
        requests.append(request)
        return await handler(request)

    app = web.Application(middlewares=[note])
    for path, handler in routes.items():
        app.router.add_route("*", path, handler)
    server = TestServer(app, host="127.0.0.1")
    await server.start_server(access_log=None)
    try:
        url = f"http://127.0.0.1:{server.port}"
        yield SimpleNamespace(url=url, port=server.port, requests=requests, close=server.close)
    finally:
        await server.close()


async def _places(request):
    """By how a name begins, from three characters on. It holds no regions."""
    name = request.query["name"].casefold()
    cut = len(name) if len(name) > 2 else None
    found = [dict(zip(_FIELDS, p, strict=True)) for p in _PLACES if p[0].casefold()[:cut] == name]
    return web.json_response({"generationtime_ms": 0.5} | ({"results": found} if found else {}))


async def _forecast(request):
    """On Wednesday 4 March 2026. Day n runs from n to n + 11.5 °C. It rains early today and
    tomorrow afternoon, and snows on Saturday. In Tokyo it is Thursday already. The sun is up
    from 6:45 to 17:50, a minute longer at each end each day, but never in the far north."""
    query = request.query
    assert query["timezone"] == "auto" and int(query["forecast_days"]) <= 16
    today = datetime(2026, 3, 5 if float(query["longitude"]) > 130 else 4)

    def values(at):
        celsius = at.day - 4 + at.hour / 2
        degrees = celsius * 1.8 + 32 if query["temperature_unit"] == "fahrenheit" else celsius
        rain = (at.day, at.hour) in ((4, 3), (5, 14), (5, 15))
        snow = at.day == 7
        return {
            "time": at.isoformat(timespec="minutes"),
            "temperature_2m": degrees,
            "apparent_temperature": degrees - 2,
            "weather_code": 63 if rain else 73 if snow else 2,
            "precipitation_probability": 80 if rain or snow else 5,
            "relative_humidity_2m": 70,
            "wind_speed_10m": {"kmh": 16.1, "mph": 10.0}[query["wind_speed_unit"]],
        }

    hours = [values(today + timedelta(hours=n)) for n in range(24 * int(query["forecast_days"]))]
    hours[-1] = dict.fromkeys(hours[-1]) | {"time": hours[-1]["time"]}  # Past a model's reach.
    now = values(today.replace(hour=10, minute=15))
    days = [today + timedelta(n) for n in range(int(query["forecast_days"]))]
    rises = float(query["latitude"]) < 69

    def daily(minutes, change):
        moments = (d + timedelta(minutes=minutes + n * change) * rises for n, d in enumerate(days))
        return [each.isoformat(timespec="minutes") for each in moments]

    sun = {"sunrise": daily(405, -1), "sunset": daily(1070, 1)}
    return web.json_response(
        {
            "daily": {"time": [f"{day:%Y-%m-%d}" for day in days]}
            | {key: sun[key] for key in query["daily"].split(",")},
            "current": {key: now[key] for key in ["time", *query["current"].split(",")]},
            "hourly": {k: [h[k] for h in hours] for k in ["time", *query["hourly"].split(",")]},
        }
    )


OPEN_METEO = {"/v1/search": _places, "/v1/forecast": _forecast}


def _found(words, **names):
    rows = [("Otter", "https://otters.example/", "Otters hold hands.")] * 8
    return [] if words == "nothing" else [dict(zip(names.values(), r, strict=True)) for r in rows]


async def _searxng(request):
    if request.query.get("format") != "json":
        return web.Response(text="<html>", content_type="text/html")
    return web.json_response(
        {"results": _found(request.query["q"], a="title", b="url", c="content")}
    )


async def _tavily(request):
    if request.method != "POST" or request.headers.get("Authorization") != f"Bearer {KEY}":
        return web.json_response({"detail": {"error": "Unauthorized"}}, status=401)
    asked = await request.json()
    found = _found(asked["query"], a="title", b="url", c="content")
    return web.json_response({"query": asked["query"], "results": found[: asked["max_results"]]})


async def _serpapi(request):
    if request.query.get("api_key") != KEY:
        return web.json_response({"error": f"Invalid key in {request.url}"}, status=401)
    found = _found(request.query["q"], a="title", b="link", c="snippet")
    name = "news_results" if request.query.get("tbm") == "nws" else "organic_results"
    return web.json_response({name: found} if found else {"error": "No results."})


async def _wikipedia(request):
    assert request.headers["User-Agent"].startswith("Whisplay/")
    found = _found(request.query["gsrsearch"], a="title", b="fullurl", c="extract")
    pages = [page | {"index": n} for n, page in enumerate(found, 1)]
    return web.json_response(
        {"batchcomplete": True} | ({"query": {"pages": pages}} if pages else {})
    )


SEARCH = {
    "/searxng/search": _searxng,
    "/tavily/search": _tavily,
    "/serp/search.json": _serpapi,
    "/{language}/w/api.php": _wikipedia,
}
