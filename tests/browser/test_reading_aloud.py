"""The parrot reads aloud. Headless Chromium has no voices, so `speechSynthesis`, and only that, is a stand-in."""

import pytest
from playwright.sync_api import expect

from sjorovaron.i18n import words
from tests import gallery
from tests.browser.player import PHONE

VOICES = """{
  let voices = [];
  window.heard = [];
  window.speaking = null;
  window.holdBreath = false;
  window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  const standIn = {
    getVoices: () => voices,
    cancel() { speaking = null; },
    speak(utterance) {
      if (!utterance.text) return;
      speaking = utterance;
      heard.push(utterance);
      utterance.onstart();
      if (!holdBreath) queueMicrotask(() => { speaking = null; utterance.onend(); });
    },
  };
  Object.defineProperty(window, "speechSynthesis", { value: standIn });
  window.installVoices = (...tags) => {
    voices = tags.map((lang) => ({ lang, voiceURI: lang, localService: true, default: false }));
    standIn.onvoiceschanged?.();
  };
}"""
SAID = "heard.map(({ text }) => text).join(' ')"


def hears(page, text):
    """Waits for it, and returns all that has been said since the last time."""
    page.wait_for_function(f"text => {SAID}.includes(text)", arg=text, polling=10)
    return page.evaluate(f"() => {{ const said = {SAID}; heard = []; return said; }}")


def listener(visit, **how):
    player = visit(**how)
    player.page.add_init_script(f"{VOICES} installVoices('en-GB'); localStorage['sjorovaron.read_aloud'] = true;")
    return player


@pytest.mark.both_hosts(with_full=True)
def test_the_tutorial_is_read_in_its_own_language_once_there_is_a_voice_for_it(visit):
    player, swedish = visit(PHONE, locale="sv"), words("sv")
    page = player.page
    page.add_init_script(VOICES)
    page.goto("/tutorial")
    player.wait_for_turn()
    page.evaluate("installVoices('en-GB')")
    expect(page.locator("#tutorial-goal .read-aloud")).to_be_hidden()
    page.evaluate("installVoices('en-GB', 'sv_SE')")
    assert page.evaluate("heard") == []
    player.press("#tutorial-goal .read-aloud")
    page.wait_for_function("() => heard.length")
    assert page.evaluate("heard[0].voice.lang + ' ' + heard[0].lang") == "sv_SE sv-SE"
    assert hears(page, swedish["tutorial.goal.escape"]).startswith(swedish["tutorial.goal.win"])
    player.press("#begin")
    assert hears(page, swedish["tutorial.say.boat"]) == swedish["tutorial.say.boat"]

    page.reload()
    player.wait_for_turn()
    page.evaluate("holdBreath = true; installVoices('sv-SE')")
    hears(page, "Ohoj!")
    player.follow_the_parrot()
    hears(page, "I varje drag")
    page.evaluate("document.querySelector('[name=sound]').click()")
    assert page.evaluate("speaking") is None
    player.press("#read-aloud")
    hears(page, "I varje drag")


def test_a_turn_is_read_with_its_tip_and_its_calls_and_a_hint_only_for_those_who_may_hear_it(visit):
    player = listener(visit)
    page = player.page
    gallery.with_hints(player, "jump", alone=True)
    said = hears(page, page.text_content("#prompt-note"))
    assert said.startswith(f"Your turn {words('en')['tip.jump']} You can press Walk or Jump.")
    player.press("#hint")
    player.wait_for("#action-bar.hinted")
    hears(page, page.text_content("#parrot-says"))


def test_the_site_is_never_said_within_a_rivals_earshot(visit):
    player = listener(visit)
    page = player.page
    gallery.with_hints(player, "the first dig", alone=True)
    expect(page.locator("#prompt-note")).to_have_text(words("en")["goal.dig_here"])
    player.press("#hint")
    player.wait_for("#action-bar.hinted")
    assert "dig" not in hears(page, "Your turn").lower()

    gallery.with_hints(player, "the first dig", alone=False)
    hears(page, words("en")["goal.dig_if_here"])
    player.press("#hint")
    player.press("#hint-peek [value=yes]")
    player.wait_for("#action-bar.hinted")
    assert page.evaluate(SAID) == ""
