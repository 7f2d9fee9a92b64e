"""Who is asking: a device, known by its cookie or `Authorization: Bearer`; its address; and its language."""

from starlette.requests import HTTPConnection
from starlette.responses import Response

from frogpond.server.middleware import site_requests
from frogpond.service import Service, identity
from frogpond.service.calls import Caller
from frogpond.service.gatherings.use_cases import Gatherings
from frogpond.ui import languages

COOKIE = "frogpond"
# The pages set this one, from their copy of the token in the browser's storage. It comes first, because a
# browser that has lost its cookies is given a new token with its first page, before any script can speak up.
KEY_COOKIE = "frogpond_key"
_COOKIE_SECONDS = 400 * 24 * 3600  # The longest that browsers allow. Each visit renews it.


def service_of(request: HTTPConnection) -> Service:
    service: Service = request.app.state.service
    return service


def gatherings_of(request: HTTPConnection) -> Gatherings:
    gatherings: Gatherings = request.app.state.gatherings
    return gatherings


def address_of(request: HTTPConnection) -> str:
    return request.client.host if request.client else ""


def is_site(request: HTTPConnection) -> bool:
    return site_requests.protocol_of(request.scope) is not None


def token_of(request: HTTPConnection) -> str | None:
    scheme, _, bearer = request.headers.get("authorization", "").partition(" ")
    if scheme.lower() == "bearer" or is_site(request):
        bearer = site_requests.subprotocol(request.scope, "token") or bearer
        return bearer.strip() if identity.is_token(bearer.strip()) else None
    return next(
        filter(identity.is_token, (request.cookies.get(name, "") for name in (KEY_COOKIE, COOKIE))), None
    )


def is_browser(request: HTTPConnection) -> bool:
    """Every page sets a cookie. A program sends its token in a header, or has none."""
    bearer = request.headers.get("authorization", "").lower().startswith("bearer ")
    return is_site(request) or (not bearer and token_of(request) is not None)


def token_for(request: HTTPConnection, request_id: str | None, body: object) -> str:
    """The caller's token, or a new one. A retry whose first answer was lost must get the same again."""
    if token := token_of(request):
        return token
    if request_id is None:
        return identity.new_token()
    secret = service_of(request).store.secret
    return identity.retry_token(secret, address_of(request), request.scope["path"], body)


def device_of(request: HTTPConnection) -> str | None:
    token = token_of(request)
    return token and identity.device_of(token)


def caller_of(request: HTTPConnection) -> Caller:
    device = device_of(request)
    client = device or address_of(request)
    # The language is worked out only for the few answers that hold words.
    return Caller(service_of(request), device, client, lambda text: language_of(request).gettext(text))


def remember(request: HTTPConnection, response: Response, token: str) -> Response:
    if is_site(request):
        return response
    # Lax, not strict: a link in a message must open the table with its seat.
    secure = request.scope["scheme"] == "https"
    response.set_cookie(COOKIE, token, _COOKIE_SECONDS, httponly=True, samesite="lax", secure=secure)
    return response


def language_of(request: HTTPConnection) -> languages.Language:
    """The language chosen on this device, or else the first of the browser's that there is."""
    accepted = _accepted(request.headers.get("accept-language", ""))
    return languages.choose([request.cookies.get("language", ""), *accepted])


def _accepted(header: str) -> list[str]:
    weighted = []
    for part in header.lower().split(","):
        tag, _, quality = part.replace(" ", "").partition(";q=")
        try:
            weight = float(quality or 1)
        except ValueError:
            continue
        if weight > 0:
            weighted.append((weight, tag.partition("-")[0]))
    return [code for _, code in sorted(weighted, key=lambda pair: -pair[0])]
