"""Real Chromium, as a phone or a desktop on a home network: plain HTTP, and not `localhost`."""

import json
import os
import re
import shutil
from urllib.parse import urlsplit

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

HOST = "games.test"
SITE_HOST = "games.localhost"
"""A browser trusts this name as it trusts HTTPS, which the static site needs."""
PATIENCE_MS = 60_000
PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}

_FLAGS = (
    f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {SITE_HOST} 127.0.0.1, "
    "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-gpu",
    # Otherwise every device starts a spare process.
    "--disable-site-isolation-trials",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--mute-audio",
)
# Chromium logs every refusal and every lost connection, which the page expects and handles.
_EXPECTED = re.compile(r"Failed to load resource|WebSocket connection to")
_REFUSED = re.compile(r"Failed to load resource: the server responded with a status of (\d+)")
# Preloading would copy our style sheets inline, which the page's own policy forbids.
_SERIOUS_VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
  return violations
    .filter(({ impact }) => ["serious", "critical"].includes(impact))
    .map(({ id, nodes }) => [id, nodes.slice(0, 3).map(({ html }) => html)]);
}"""
_UNTIL_SETTLED = """async (element) => {
  const isDeaf = () => getComputedStyle(element).pointerEvents === "none";
  const isWaiting = () => element.closest("[data-settling], [data-held]");
  while (isWaiting() && isDeaf()) await new Promise(requestAnimationFrame);
}"""


def find_chromium(playwright, *, headless=True):
    """The one named by IGROTEKA_CHROMIUM, or on PATH, or else Playwright's own; None if none."""
    names = ["chromium", "chromium-browser", "google-chrome", playwright.chromium.executable_path]
    if headless:
        # It opens a page in far less time than the whole browser.
        names.insert(0, "chromium-headless-shell")
    return os.environ.get("IGROTEKA_CHROMIUM") or next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *, headless=True, **settings):
    path = find_chromium(playwright, headless=headless)
    assert path, "There is no Chromium: `python run.py test` gets one."
    expect.set_options(timeout=PATIENCE_MS)
    return playwright.chromium.launch(
        executable_path=path, headless=headless, args=_FLAGS, **settings
    )


class Devices:
    """Opens pages, each on a device of its own, and gathers all that goes wrong in them."""

    def __init__(self, browser, port, host=HOST, prefix="/"):
        self.browser, self.port, self.host, self.prefix = browser, port, host, prefix
        self.faults = []
        self._contexts = []

    def phone(self, route="", **settings):
        return self.open(route, **PHONE | settings)

    def desktop(self, route="", **settings):
        return self.open(route, **DESKTOP | settings)

    def open(self, route, *, name=None, lang="en", dark=False, port=None, prefix=None, **settings):
        """`route` is a hash such as `#/play/neutron`. Other settings are Playwright's."""
        address = f"http://{self.host}:{port or self.port}{prefix or self.prefix}"
        usual = {"base_url": address, "locale": lang, "reduced_motion": "reduce"}
        context = self.browser.new_context(
            color_scheme="dark" if dark else "light", **usual | settings
        )
        self._contexts.append(context)
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", self._heard)
        context.on("weberror", self._thrown)
        # Hearing of every request would cost a sixth of the tests' time.
        context.on("requestfailed", self._failed)
        if name:
            stored = json.dumps(json.dumps(name))
            key = "localStorage['igroteka.preferences.name']"
            context.add_init_script(f"if (origin !== 'null') {key} ??= {stored}")
        page = context.new_page()
        page.goto(address + route)
        return page

    def close(self):
        for context in self._contexts:
            context.close()
        self._contexts.clear()

    def _heard(self, message):
        if message.type != "error":
            return
        if refused := _REFUSED.search(message.text):
            status, url = refused[1], message.location["url"]
            if status == "500" or (status == "404" and "/static/" in url):
                self.faults.append(f"{status} from {url}")
        elif not _EXPECTED.search(message.text):
            self.faults.append(message.text)

    def _thrown(self, failure):
        error = failure.error
        self.faults.append(error.stack or f"{error.name}: {error.message} at {failure.page.url}")

    def _failed(self, request):
        """No other host's name resolves."""
        url = urlsplit(request.url)
        if url.scheme.startswith("http") and url.hostname != self.host:
            self.faults.append(f"asked another host for {request.url}")


def seat_route(code, token):
    """The private link to a seat that was taken over HTTP."""
    return f"#/room/{code}?seat={token}"


def watch_route(code):
    return f"#/room/{code}?watch"


def room_code(page):
    page.wait_for_url(re.compile(r"#/room/\d+"))
    return re.search(r"#/room/(\d+)", page.url)[1]


def button(page, name):
    """A button, or a link that looks like one."""
    return page.get_by_role("button", name=name, exact=True).or_(
        page.get_by_role("link", name=name, exact=True)
    )


def press(target):
    """By finger on a phone, by mouse elsewhere, once the control has stopped ignoring taps."""
    target.evaluate(_UNTIL_SETTLED)
    if target.page.viewport_size["width"] < 500:
        target.tap()
    else:
        target.click()


def choose_way(page, way):
    """On a game's page: `alone`, `computer`, `friends`, `device` or `link`."""
    press(page.locator(f".choice:has([name=way][value={way}])"))


def start_game(page, way):
    choose_way(page, way)
    press(page.locator(".sheet-start .primary"))


def unfold_options(page):
    press(page.locator(".sheet .fold > summary").first)


def assert_accessible(page):
    """axe-core finds nothing serious, and nothing sticks out sideways."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
    serious = page.evaluate(_SERIOUS_VIOLATIONS)
    assert not serious, serious
    assert page.evaluate("document.documentElement.scrollWidth") <= page.viewport_size["width"]


def sign_in(page, player):
    """Makes a device this player's. Its page must be on our server, and not yet on a screen."""
    person = {"slot": "", "id": player.id, "key": player.key, "name": player.name}
    stored = {"igroteka.player.people": [person], "igroteka.preferences.name": player.name}
    texts = {name: json.dumps(value) for name, value in stored.items()}
    page.evaluate("(texts) => Object.assign(localStorage, texts)", texts)
