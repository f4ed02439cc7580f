"""The web client's files: one page for all its addresses, and the assets as the build compressed them."""

import asyncio
import html
import json
import re
from functools import partial
from http import HTTPStatus
from importlib.metadata import version
from pathlib import PurePath
from string import Template

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import FileResponse, HTMLResponse, JSONResponse, Response
from starlette.routing import Route

from classique.server.http.members import OpenRoute
from classique.server.http.previews.cards import card_for
from classique.server.http.previews.wording import asked_language, language_for, site_language, wordings
from classique.server.http.spare_token import spare_token_route
from classique.server.site import Site
from classique.web import BUNDLE

_VERSION = version("classique")
_POLICY = (
    "default-src 'self'",
    # The chess pieces are inside the style sheet.
    "img-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
)
_HEADERS = {
    "Content-Security-Policy": "; ".join((*_POLICY, "frame-ancestors 'none'")),
    # A private room's address is its key.
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_FRAMER = re.compile(r"https?://[\w.-]+(:\d+)?", re.ASCII)
"""The origins that a policy can name."""
_ASSET_NAME = re.compile(r"\w{1,40}-\w{8}\.\w{1,12}", re.ASCII)
_MEDIA_TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}
_ENCODINGS = {"br": ".br", "gzip": ".gz"}


def pages(site: Site) -> list[Route]:
    # The build writes them from the page's own routes.
    addresses = json.loads((BUNDLE / "addresses.json").read_bytes())
    page = partial(_page, site, addresses["scripts"])
    framers = " ".join(_framers(site)) or "'none'"
    framed = _HEADERS | {"Content-Security-Policy": "; ".join((*_POLICY, f"frame-ancestors {framers}"))}
    return [
        *(OpenRoute(path, partial(page, _HEADERS, path)) for path in addresses["pages"]),
        *(OpenRoute(path, partial(page, framed, path)) for path in addresses["embeds"]),
        OpenRoute("/app.webmanifest", partial(_manifest, site)),
        OpenRoute("/notices.txt", _notices),
        OpenRoute("/service-worker.js", _service_worker),
        OpenRoute("/assets/{name}", _asset),
        spare_token_route(site.limits.root_path),
    ]


def _framers(site: Site) -> list[str]:
    return sorted(filter(_FRAMER.fullmatch, site.limits.origins))


async def _page(
    site: Site, scripts: dict[str, list[str]], headers: dict[str, str], pattern: str, request: Request
) -> Response:
    policy, root = site.node.policy, site.limits.root_path
    card = await card_for(site, pattern, request, wordings()[language_for(request, policy)])
    values = {
        "name": policy.name,
        "version": _VERSION,
        "root": root,
        "door": "closed" if policy.members_only else "open",
        "framing": "allowed" if _framers(site) else "none",
        "language": site_language(policy) or "en",
        "title": card.title,
        "description": card.description,
        "picture": origin_of(request) + root + card.picture,
    }
    template = Template(await asyncio.to_thread((BUNDLE / "index.html").read_text, "utf-8"))
    # The page chooses its language later, and nearly always the same one.
    likely = (html.escape(f"{root}/assets/{each}") for each in scripts[asked_language(request)])
    markup = template.substitute(
        {name: html.escape(value) for name, value in values.items()},
        preloads="".join(f'<link rel="modulepreload" href="{each}" />' for each in likely),
    )
    return HTMLResponse(markup, headers=headers | {"Cache-Control": "no-cache"})


def origin_of(request: Request) -> str:
    """For a whole address in an answer. Only the asker is misled by a header that they make up."""

    def first(header: str) -> str:
        return request.headers.get(header, "").partition(",")[0].strip()

    scheme = "https" if first("X-Forwarded-Proto") == "https" else "http"
    return f"{scheme}://{first('X-Forwarded-Host') or first('Host')}"


def _manifest(site: Site, request: Request) -> Response:
    manifest = {"name": site.node.policy.name} | json.loads((BUNDLE / "app.webmanifest").read_bytes())
    headers = _HEADERS | {"Cache-Control": "no-cache"}
    return JSONResponse(manifest, headers=headers, media_type="application/manifest+json")


async def _notices(request: Request) -> Response:
    return FileResponse(BUNDLE / "notices.txt", headers=_HEADERS)


async def _service_worker(request: Request) -> Response:
    """Its address never changes, and says which pages are its own."""
    headers = _HEADERS | {"Cache-Control": "no-cache"}
    return FileResponse(BUNDLE / "service-worker.js", headers=headers, media_type=_MEDIA_TYPES[".js"])


def _asset(request: Request) -> Response:
    name, folder = request.path_params["name"], BUNDLE / "assets"
    if not _ASSET_NAME.fullmatch(name) or not (folder / name).is_file():
        raise HTTPException(HTTPStatus.NOT_FOUND)
    media_type = _MEDIA_TYPES[PurePath(name).suffix]
    # Its name holds a hash of its content.
    headers = _HEADERS | {"Cache-Control": "public, max-age=31536000, immutable", "Vary": "Accept-Encoding"}
    accepted = accepted_encodings(request.headers.get("Accept-Encoding", ""))
    for encoding, suffix in _ENCODINGS.items():
        if encoding in accepted and (packed := folder / (name + suffix)).is_file():
            return FileResponse(
                packed, headers=headers | {"Content-Encoding": encoding}, media_type=media_type
            )
    return FileResponse(folder / name, headers=headers, media_type=media_type)


def accepted_encodings(header: str) -> set[str]:
    offers = (offer.partition(";") for offer in header.lower().replace(" ", "").split(","))
    return {encoding for encoding, _, weight in offers if not re.fullmatch(r"q=0\.?0*", weight)}
