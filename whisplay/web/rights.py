"""Holds a person's link to what the policy allows it, and to their own memory."""

from aiohttp import web

from whisplay.assistant import policy
from whisplay.memory import person_key
from whisplay.web.access import Caller

_CALLER = web.RequestKey("caller", Caller)


def confined(request: web.Request, caller: Caller) -> web.Request:
    """The request as its route may see it. With a person's link, `?person=` is always theirs."""
    request[_CALLER] = caller
    if caller.person is None:
        return request
    resource = request.match_info.route.resource
    path = (resource.canonical or "/") if resource else ""
    if not policy.may_request(caller.person, request.method, path):
        raise web.HTTPForbidden(text="Only the owner's link may do that.")
    if any(person_key(name) != caller.person for name in request.query.getall("person", ())):
        raise web.HTTPForbidden(text="This link opens only your own memory and the household's.")
    return request.clone(rel_url=request.rel_url.update_query(person=caller.person))


def caller_of(request: web.Request) -> Caller:
    return request[_CALLER]
