"""What every request passes through: the checks on the way in, and the headers on the way out."""

import base64
import hashlib
from pathlib import Path

from aiohttp import web
from aiohttp.typedefs import Handler

from whisplay.contracts import StoreError, UsageError, WhisplayError
from whisplay.web.access import Access, Caller, is_same_origin
from whisplay.web.rights import confined

_COOKIE_SECONDS = 365 * 86_400
# Without the token not even a style sheet is served, so this page carries its own.
_LOCKED = (Path(__file__).parent / "static/locked.html").read_text()
_LOCKED_STYLE = _LOCKED.partition("<style>")[2].partition("</style>")[0]
_STYLE_HASH = base64.b64encode(hashlib.sha256(_LOCKED_STYLE.encode()).digest()).decode()
_HEADERS = {
    "Content-Security-Policy": (
        f"default-src 'none'; script-src 'self'; style-src 'self' 'sha256-{_STYLE_HASH}'; "
        "img-src 'self'; connect-src 'self'; form-action 'self'; base-uri 'none'; "
        "frame-ancestors 'none'; require-trusted-types-for 'script'"
    ),
    "Cache-Control": "no-store",
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}


class Guard:
    def __init__(self, access: Access) -> None:
        self._access = access
        # Cookies ignore ports, so two devices behind tunnels need two names.
        self._cookie = "whisplay-" + hashlib.sha256((access.token or "").encode()).hexdigest()[:8]

    def refusal(self, request: web.Request) -> web.Response | None:
        host, origin = request.headers.get("Host", ""), request.headers.get("Origin")
        if not self._access.answers_to(host):
            return error(403, "Whisplay does not answer to that name. See WHISPLAY_WEB_NAMES.")
        # An image or a link on another site sends no Origin. Only the page may be linked to.
        sent_from = request.headers.get("Sec-Fetch-Site", "none")
        foreign = request.path != "/" and sent_from not in ("none", "same-origin")
        if foreign or (origin is not None and not is_same_origin(origin, host)):
            return error(403, "Another site may not use Whisplay.")
        if self._caller(request):
            return None
        if request.path == "/":
            refused = web.Response(status=401, text=_LOCKED, content_type="text/html")
        else:
            refused = error(401, "This needs the token. `whisplay web` on the device shows it.")
        refused.headers["WWW-Authenticate"] = "Bearer"
        return refused

    @web.middleware
    async def confine(self, request: web.Request, handler: Handler) -> web.StreamResponse:
        if not (caller := self._caller(request)):
            raise web.HTTPUnauthorized(text="This link has been revoked.")
        response = await handler(confined(request, caller))
        if request.path == "/" and self._access.token:
            response.set_cookie(
                self._cookie, caller.token, max_age=_COOKIE_SECONDS, httponly=True, samesite="Lax"
            )
        return response

    def _caller(self, request: web.Request) -> Caller | None:
        """A link that is opened comes before the one that the browser had."""
        scheme, _, bearer = request.headers.get("Authorization", "").partition(" ")
        tokens = [
            request.query.get("token", "").strip() if request.path == "/" else "",
            bearer.strip() if scheme.lower() == "bearer" else "",
            request.cookies.get(self._cookie, ""),
        ]
        return next(filter(None, map(self._access.caller, tokens)), None)


def error(status: int, message: str) -> web.Response:
    return web.json_response({"error": message}, status=status)


@web.middleware
async def errors_as_json(request: web.Request, handler: Handler) -> web.StreamResponse:
    try:
        return await handler(request)
    except web.HTTPMethodNotAllowed as refused:
        allowed = ", ".join(sorted(refused.allowed_methods))
        response = error(405, f"This route takes {allowed}, not {refused.method}.")
        response.headers["Allow"] = allowed
        return response
    except web.HTTPError as refused:
        if refused is request.match_info.http_exception:
            return error(404, "There is no such route. docs/web.md lists them.")
        return error(refused.status, refused.text or refused.reason)
    except UsageError as fault:
        return error(400, str(fault))
    except StoreError as fault:
        return error(503, str(fault))
    except WhisplayError as fault:
        return error(409, str(fault))


async def add_headers(_: web.Request, response: web.StreamResponse) -> None:
    response.headers.update(_HEADERS)
