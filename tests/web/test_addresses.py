"""No source of the page makes an address, or uses storage, in a way that forgets the root path."""

import re

from tests.web.modules import WEB

# What may be written only in the files named.
RESERVED = {
    r"\blocation\.(origin|host|pathname|href|assign|replace)\b": {"browser/site.ts"},
    r"\b(href|src)=(?!\{addressOf\(|\"https://|\"#|\{`#)[\"{]": {"ui/router.tsx"},
    r"((?<![\w.])fetch|window\.open)\((?!addressOf)": set(),
    r"new (WebSocket|EventSource)\(": {"net/client/socket.ts", "app/main.ts"},
    r"new (WebSocket|EventSource)\((?!addressOf)": {"net/client/socket.ts"},
    r"history\.pushState|history\.replaceState\(.*\"\", ": {"ui/router.tsx"},
    r"\b(localStorage|sessionStorage|indexedDB|BroadcastChannel)\b": {"browser/stored.ts"},
    r"url\([\"']?/": set(),
}


def bare(name: str, source: str) -> list[str]:
    return [
        f"{name}: {found[0]}"
        for pattern, owners in RESERVED.items()
        if name not in owners
        for found in re.finditer(pattern, source)
    ]


def test_every_address_comes_from_link_go_get_or_address_of() -> None:
    folder = WEB / "src"
    sources = (path for path in folder.rglob("*") if path.suffix in (".ts", ".tsx", ".css"))
    assert [
        it for path in sources for it in bare(path.relative_to(folder).as_posix(), path.read_text())
    ] == []


def test_a_bare_address_is_found() -> None:
    for line in (
        '<a href="/tv">',
        "<a href={roomPath(id)}>",
        "location.origin + path",
        'await fetch("/api/games")',
        'history.replaceState(null, "", "/")',
        'localStorage.getItem("x")',
        'background: url("/assets/a.svg")',
    ):
        assert bare("new.tsx", line), line
