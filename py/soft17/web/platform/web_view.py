"""Detects in-app browsers, such as KakaoTalk's and LINE's, which cannot download or install."""

from soft17.web.platform import boot
from soft17.web.platform.address import query_text
from soft17.web.platform.browser import window

# Every Android web view has "wv" in its user agent, unless the app replaces that string.
_USER_AGENT_MARKERS = (
    "; wv)",
    "KAKAOTALK",
    " Line/",
    "(inapp;",
    "FBAN/",
    "FB_IAB",
    "Instagram",
    "MicroMessenger",
)


def in_web_view() -> bool:
    agent: str = window.navigator.userAgent
    # On an iPhone, only web views and the installed game omit "Safari" from the user agent.
    unnamed = " Mobile/" in agent and "Safari/" not in agent
    installed = getattr(window.navigator, "standalone", False)
    return not installed and (unnamed or any(mark in agent for mark in _USER_AGENT_MARKERS))


def external_browser_link() -> str | None:
    """Return a link that opens this page in the phone's own browser, if the app supports one."""
    agent, location = window.navigator.userAgent, window.location
    address = f"{location.origin}{location.pathname}?lang={boot.language()}"
    if "KAKAOTALK" in agent:
        return "kakaotalk://web/openExternal" + query_text({"url": address})
    return f"{address}&openExternalBrowser=1" if " Line/" in agent else None
