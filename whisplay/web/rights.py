"""What a person's link may do. Whatever is not listed here is the owner's alone."""

from aiohttp import web

from whisplay.memory import person_key
from whisplay.web.access import Caller

_CALLER = web.RequestKey("caller", Caller)
_OPEN_TO_A_PERSON = {
    "/": "GET",
    "/static/{name}": "GET",
    "/updates": "GET",
    "/api/v1/me": "GET",
    "/api/v1/today": "GET",
    "/api/v1/timers/{id}": "DELETE",
    "/api/v1/lists": "GET POST PATCH DELETE",
    "/api/v1/memory/stats": "GET",
    "/api/v1/memory/revision": "GET",
    "/api/v1/memory/search": "GET",
    "/api/v1/memory/matches": "GET",
    "/api/v1/memory/facts": "GET POST",
    "/api/v1/memory/facts/{id}": "PATCH DELETE",
    "/api/v1/memory/review/{id}": "POST",
    "/api/v1/memory/sessions": "GET",
    "/api/v1/memory/sessions/{id}": "GET DELETE",
    "/api/v1/memory/export": "GET",
}


def confined(request: web.Request, caller: Caller) -> web.Request:
    """The request as its route may see it. With a person's link, `?person=` is always theirs."""
    request[_CALLER] = caller
    if caller.person is None:
        return request
    resource = request.match_info.route.resource
    path = (resource.canonical or "/") if resource else ""
    if request.method not in _OPEN_TO_A_PERSON.get(path, "").split():
        raise web.HTTPForbidden(text="Only the owner's link may do that.")
    if any(person_key(name) != caller.person for name in request.query.getall("person", ())):
        raise web.HTTPForbidden(text="This link opens only your own memory and the household's.")
    return request.clone(rel_url=request.rel_url.update_query(person=caller.person))


def caller_of(request: web.Request) -> Caller:
    return request[_CALLER]
