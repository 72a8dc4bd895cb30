"""A whole game in Firefox or WebKit, by clicks: python -m tests.other_browsers firefox|webkit [--screenshots FOLDER]

With --site it is played on the static site, whose host is stopped once a hint has been given.

It needs `selenium` from PyPI, and on the PATH:

- for Firefox, `firefox-esr` (or `firefox`) and `geckodriver`, which conda-forge has;
- for WebKit, `WebKitWebDriver` (Debian's webkit2gtk-driver). It wants a display: put `xvfb-run -a` before the command.

Errors are heard from when a page has loaded. An earlier one shows only if it stops the game.
"""

import argparse
import json
import re
import shutil
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from selenium import webdriver
from selenium.webdriver.common.actions.action_builder import ActionBuilder
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from sjorovaron.bots import make_bot
from sjorovaron.engine import choices
from tests.browser.on_the_site import BrowserStorage
from tests.browser.player import UNHURRIED
from tests.servers import Server, storage_at, stored_game
from tests.static_hosts import built_site, static_host

WIDTH, HEIGHT = 1366, 800
WATCHED_CHOICES = 6
NO_BACKGROUND_NETWORKING = {
    "app.normandy.enabled": False,
    "browser.region.network.url": "",
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "extensions.getAddons.cache.enabled": False,
    "extensions.systemAddon.update.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,  # the server is reached by its number
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
}
# Kept in the storage, so that the front page's errors outlast it.
LISTEN = """
const note = (error) => { sessionStorage.errors = `${sessionStorage.errors ?? ""}${error}\\n${error?.stack ?? ""}\\n` };
addEventListener("error", (event) => note(event.error ?? event.message));
addEventListener("unhandledrejection", (event) => note(event.reason));
"""
CONTROLLED = "return !!navigator.serviceWorker.controller"
# Of an element, once it stands still: the camera may be gliding.
MIDDLE = """
const [element, answer] = arguments;
(function look(before) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const now = [x + width / 2, y + height / 2].map(Math.round);
  if (`${now}` === `${before}`) answer(now);
  else requestAnimationFrame(() => look(now));
})();
"""
ASK_THE_DATABASE = """
const [name, given, answer] = arguments;
import(new URL(`${document.body.dataset.root}static/js/transport/local/database.js`, location).href)
  .then((database) => database[name](...given))
  .then((kept) => answer(JSON.stringify(kept)));
"""


def program(*names):
    """Selenium downloads whatever it is not given the path of."""
    for name in names:
        if path := shutil.which(name):
            return path
    raise SystemExit(f"{names[0]} is not on the PATH")


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    for name, value in NO_BACKGROUND_NETWORKING.items():
        options.set_preference(name, value)
    return webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))


def webkit():
    """The driver knows where its own MiniBrowser is."""
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), webdriver.WebKitGTKService(program("WebKitWebDriver")))


class SeleniumStorage(BrowserStorage):
    def __init__(self, browser):
        self._browser = browser

    def ask(self, function, *arguments):
        return json.loads(self._browser.execute_async_script(ASK_THE_DATABASE, function, arguments))


class Player:
    """As in tests/browser/player.py, he decides as a mate would, and then does it by pointing."""

    def __init__(self, browser, screenshots):
        self.browser = browser
        self.screenshots = screenshots
        self.pictured = set()

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def wait_for(self, selector):
        def found(_):
            errors = self.browser.execute_script("return sessionStorage.errors")
            assert not errors, errors
            return self.all(selector)

        return WebDriverWait(self.browser, 60, 0.05).until(found, f"{selector} never came")[0]

    def press(self, selector):
        """By its place on the screen, since both drivers refuse to click a group of SVG shapes as an element."""
        x, y = self.browser.execute_async_script(MIDDLE, self.wait_for(selector))
        mouse = ActionBuilder(self.browser, duration=0)
        mouse.pointer_action.move_to_location(x, y).click()
        mouse.perform()

    def set_pace(self, pace):
        self.browser.execute_script("localStorage['sjorovaron.pace'] = arguments[0]", json.dumps(pace))

    def picture(self, name, after=0.5):
        if self.screenshots and name not in self.pictured:
            self.pictured.add(name)
            time.sleep(after)
            self.browser.save_screenshot(self.screenshots / f"{name}.png")

    def set_up(self, url):
        """Returns the game's id."""
        self.browser.get(url)
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: self.all("#seats:not(:has(> :nth-child(5)))"))
        self.browser.execute_script(LISTEN + UNHURRIED)
        frame = self.browser.execute_script("return [outerWidth - innerWidth, outerHeight - innerHeight]")
        self.browser.set_window_size(WIDTH + frame[0], HEIGHT + frame[1])
        self.set_pace("fast")
        # Without a graphics card, the moving water alone would take a core.
        self.browser.execute_script("localStorage['sjorovaron.life'] = false")
        self.picture("front")
        self.press("#open-set-up")
        self.press("[value=skerry]")
        self.picture("set-up")
        self.press("#start")
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: self.all("#screen"))  # between pages there is no storage
        self.browser.execute_script(LISTEN + UNHURRIED)
        self.wait_for("#opening[open]")
        self.picture("opening", after=6.5)
        self.press("#to-the-boats")
        return re.search("[0-9a-f]{32}", self.browser.current_url)[0]

    def go_offline(self, host):
        self.wait_for("#action-bar.yours")
        time.sleep(1)
        self.press("#hint")
        self.wait_for(".advised")
        WebDriverWait(self.browser, 60).until(lambda _: self.browser.execute_script(CONTROLLED))
        host.stop()

    def point_at(self, action, offered):
        [cell] = [choice["cell"] for choice in offered if choice["action"] == str(action)]
        alone = cell and sum(choice["cell"] == cell for choice in offered) == 1
        if action.verb == "go":
            self.picture("turn")
        if alone or action.verb == "go":
            self.press(f'.mark[data-cell="{cell}"]')
        if not alone:
            self.press(f'#calls:not(.new) [data-action="{action}"]')

    def play(self, storage, id):
        """Returns the game, once it is over."""
        for made in range(5000):
            self.wait_for("#screen[data-version] #action-bar.yours, #screen[data-version] [data-verb=result]")
            version, game = self.wait_for("#screen").get_dom_attribute("data-version"), stored_game(storage, id)
            if game.over:
                self.wait_for("#ending[open]")
                self.picture("ending")
                return game
            if self.all("#map[open]"):
                self.picture("map", after=2.5)
                self.press("#fold-map")
            if made == WATCHED_CHOICES:
                self.set_pace("instant")
                # The settings are read as the page loads. Firefox's `refresh` would pass the service worker by.
                self.browser.get(self.browser.current_url)
                self.browser.execute_script(LISTEN + UNHURRIED)
                self.wait_for("#screen[data-version] #action-bar.yours")
            view = game.view(game.to_act)
            self.point_at(make_bot("mate", seed=7).choose(view), choices.describe(view))
            self.wait_for(f'#screen[data-version]:not([data-version="{version}"])')
        raise AssertionError("the game does not end")


def main():
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("browser", choices=browsers)
    parser.add_argument("--screenshots", type=Path, metavar="FOLDER")
    parser.add_argument("--site", action="store_true")
    flags = parser.parse_args()
    if flags.screenshots:
        flags.screenshots.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as folder, ExitStack() as running, browsers[flags.browser]() as browser:
        if flags.site:
            built_site(Path(folder), "--generated", "1")
            host, storage = running.enter_context(static_host(Path(folder))), SeleniumStorage(browser)
        else:
            host = running.enter_context(Server(Path(folder)))
            storage = running.enter_context(storage_at(host.database))
        print(browser.name, browser.capabilities["browserVersion"])
        player = Player(browser, flags.screenshots)
        try:
            id = player.set_up(host.url)
            if flags.site:
                player.go_offline(host)
            game = player.play(storage, id)
        except Exception:
            player.picture("failure")
            raise
        print(f"Played to the end ({game.snapshot()['ending']}) in {len(game.history)} actions, with no page error.")


if __name__ == "__main__":
    main()
