import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { sentences } from "../../src/sjorovaron/web/static/js/game/display/log-sentences.js";
import { rulesInForce } from "../../src/sjorovaron/web/static/js/lib/rules-in-force.js";
import { bestVoice, Speaker } from "../../src/sjorovaron/web/static/js/lib/speech.js";
import { wayBack, withWayBack } from "../../src/sjorovaron/web/static/js/lib/way-back.js";
import { t } from "../../src/sjorovaron/web/static/js/lib/words.js";
import { speakEnglish } from "./samples.js";

speakEnglish();

describe("the house rules", () => {
  const changed = (rules, players) =>
    rulesInForce(rules, players).flatMap(({ text, usually }) => (usually ? [text] : []));

  test("are told with what is usual", () => {
    assert.deepEqual(rulesInForce({ hit_faces: 1, wound_turns: 3, extra_turns: 0, lethal: null }, 4).slice(0, 3), [
      { text: "A shot hits once in 6.", usually: "A shot hits 2 times in 6." },
      { text: "A wound lasts 3 turns.", usually: "" },
      { text: "The whole map gives no extra turns.", usually: "The first with the whole map gets 5 extra turns." },
    ]);
  });

  test("count the extra rule only where it makes a difference", () => {
    assert.deepEqual([changed({ lethal: true }, 5), changed({ lethal: false }, 4)], [[], []]);
    assert.deepEqual(changed({ lethal: true }, 4), [t("rules.lethal")]);
    assert.deepEqual(changed({ lethal: false }, 5), [t("rules.not_lethal")]);
  });

  test("are followed by the logbook", () => {
    const last = (event) =>
      sentences(event, null)
        .map(([key, blanks]) => t(key, { who: "Bo", ...blanks }))
        .at(-1);
    assert.equal(last({ type: "wounded", turns: 1 }), "Bo went down for 1 turn.");
    assert.equal(last({ type: "wounded", turns: 2 }), "Bo went down for 2 turns.");
    assert.equal(last({ type: "learned_site", extra_turns: 1 }), "That gives 1 extra turn!");
    assert.equal(last({ type: "learned_site", extra_turns: 4 }), "That gives 4 extra turns!");
    assert.doesNotMatch(last({ type: "learned_site", extra_turns: 0 }), /extra/);
  });
});

describe("the way back", () => {
  const through = (back) => wayBack(new URL(withWayBack("rules", back), "http://pirates.test").search);

  test("leads to the very place that it came from", () => {
    const lesson = `${withWayBack("tutorial", "replays/ab12?review=1#40")}#jump`;
    for (const path of ["games/ab12", "games/ab12?tv", "replays/ab12?review=1#40", "tutorial#jump", lesson])
      assert.equal(through(path)?.path, path);
  });

  test("leads nowhere else", () => {
    const elsewhere = ["", "//example.org", "https://example.org/games/1", "\\\\example.org", "javascript:alert(1)"];
    for (const path of [
      ...elsewhere,
      "games/../../x",
      "/games/1",
      "games/1\n",
      "tutorial.example.org",
      "games/1#seat=x",
    ])
      assert.equal(through(path), null, path);
  });
});

describe("the parrot's voice", () => {
  const voice = (lang, voiceURI, more) => ({ lang, voiceURI, localService: true, default: false, ...more });
  const picked = (voices, language, liked = []) => bestVoice(voices, language, liked)?.voiceURI;

  test("is of the page's language, however that is written, or there is none", () => {
    const others = [voice("en-US", "Samantha", { default: true }), voice("sw-KE", "Zuri"), voice("", "Nameless")];
    assert.equal(picked(others, "sv"), undefined);
    for (const tag of ["sv", "sv-SE", "sv_SE", "swe-SE-f000"])
      assert.equal(picked([...others, voice(tag, "Alva")], "sv"), "Alva");
  });

  test("is on the device, no joke, and of the reader's country, in that order", () => {
    const voices = [
      voice("en-AU", "Google", { localService: false, default: true }),
      voice("en-AU", "com.apple.speech.synthesis.voice.Zarvox"),
      voice("en-GB", "Daniel"),
      voice("en-AU", "Karen"),
    ];
    for (const n of [1, 2, 3, 4])
      assert.equal(picked(voices.slice(0, n), "en", ["sv-GB", "en-AU"]), voices[n - 1].voiceURI);
  });
});

describe("reading aloud", () => {
  /** Node has no speechSynthesis. Like Safari's, this one drops what comes before a tap, or straight after `cancel`. */
  function standIn({ mock }, { tapped = true } = {}) {
    mock.timers.enable({ apis: ["setTimeout"] });
    globalThis.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    const heard = [];
    let [current, deaf, inTap] = [null, false, false];
    const speaker = new Speaker({
      speak(utterance) {
        tapped ||= inTap;
        if (!tapped || deaf || !utterance.text) return;
        current = utterance;
        heard.push(utterance.text);
        utterance.onstart();
      },
      cancel() {
        if (current) heard.push("cut short");
        current?.onerror({ error: "interrupted" });
        [current, deaf] = [null, true];
        setTimeout(() => (deaf = false), 50);
      },
    });
    function finish() {
      mock.timers.tick(1000);
      for (let ended = current; ended; ended = current) {
        current = null;
        ended.onend();
      }
      return heard;
    }
    function tap() {
      inTap = true;
      speaker.allow();
      inTap = false;
    }
    return { speaker, finish, tap };
  }

  test("goes a sentence at a time, and reads nothing twice", (context) => {
    const { speaker, finish, tap } = standIn(context);
    speaker.read(["A hit! Now walk.", ""]);
    tap();
    speaker.read(["Your turn", "A hit! Now walk."]);
    assert.deepEqual(finish(), ["A hit!", "Now walk.", "Your turn"]);
  });

  test("stops when the words go, and goes on with those that stay", (context) => {
    const { speaker, finish } = standIn(context);
    speaker.read(["A tip. Its end.", "Gone too", "Your turn"]);
    speaker.read(["Your turn"]);
    assert.deepEqual(finish(), ["A tip.", "cut short", "Your turn"]);
  });

  test("begins at the first tap, with nothing lost", (context) => {
    const { speaker, finish, tap } = standIn(context, { tapped: false });
    speaker.read(["Ahoy! Pick a boat."]);
    assert.deepEqual(finish(), []);
    tap();
    assert.deepEqual(finish(), ["Ahoy!", "Pick a boat."]);
  });
});
