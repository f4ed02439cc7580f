"""The way to a push service, by the machine's proxy and certificates.

httpx can read those settings itself, but it fails on values that other programs take, even for hosts that
they do not concern.
"""

import ssl
import urllib.request

import httpx


def proxy_for(origin: str) -> str | None:
    proxies = urllib.request.getproxies()
    proxy = (proxies.get("https") or proxies.get("all") or "").strip()
    if not proxy or urllib.request.proxy_bypass(origin.removeprefix("https://")):
        return None
    # GNOME writes the scheme without a version.
    return proxy.replace("socks://", "socks5://") if "://" in proxy else f"http://{proxy}"


def trusted() -> ssl.SSLContext:
    """Mozilla's authorities, and whichever of the machine's own OpenSSL can read."""
    context = httpx.create_ssl_context(trust_env=False)
    context.load_default_certs()
    return context
