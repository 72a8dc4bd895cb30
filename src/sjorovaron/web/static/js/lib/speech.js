// Speaks through the browser's own voices (speechSynthesis), and works round what Safari and Chrome get wrong.

/** Apple's joke and robot voices, some of which are listed first. Safari gives an id, and Chrome a name. */
const UNFIT =
  /eloquence|synthesis\.voice\.[A-Z]|eSpeak|^(Albert|Bad News|Bahh|Bells|Boing|Bubbles|Cellos|Eddy|Flo|Fred)\b/;
/** What is spoken straight after `cancel()` is lost, in Safari and in Chrome. */
const AFTER_CANCEL_MS = 100;
const RATE = 0.95; // a little slow, for a child

/** Android writes "sv_SE", and its Firefox "swe-SE-f000".
 * @param {string} tag */
function parts(tag) {
  const [, language = "und", region = ""] = /^([a-z]{2,3})(?:[-_]([a-z]+)|$)/i.exec(tag) ?? [];
  return { language: new Intl.Locale(language).language, region: region.toUpperCase() };
}

/** The best voice of that language, if there is one. One on the device comes first: another sends the words away.
 * @param {SpeechSynthesisVoice[]} voices @param {string} language @param {readonly string[]} liked the reader's languages */
export function bestVoice(voices, language, liked) {
  const wanted = parts(language).language;
  const regions = [language, ...liked].map(parts).flatMap((tag) => (tag.language === wanted ? [tag.region] : []));
  /** @param {SpeechSynthesisVoice} voice */
  const merit = ({ localService, voiceURI, lang, default: usual }) =>
    [localService, !UNFIT.test(voiceURI), regions.includes(parts(lang).region), usual].reduce(
      (sum, good) => 2 * sum + Number(good),
      0,
    );
  return voices
    .filter(({ lang }) => parts(lang).language === wanted)
    .sort((a, b) => merit(b) - merit(a))
    .at(0);
}

/** Chrome's own voices fall silent after 14 seconds, so each sentence is spoken apart.
 * @param {string} text */
const sentences = (text) => (text.match(/[^.!?…]*[\p{L}\p{N}][^.!?…]*[.!?…]*/gu) ?? []).map((each) => each.trim());

/** Reads each text once as it appears, and stops when it has gone. */
export class Speaker {
  /** @type {SpeechSynthesisVoice | undefined} */
  voice;
  #synthesis;
  /** @type {string[]} */
  #shown = [];
  /** @type {{ text: string, sentence: string }[]} The first is being spoken, or is about to be. */
  #unread = [];
  /** @type {SpeechSynthesisUtterance | null} */
  #utterance = null;
  #resting = false;
  #allowed = false;

  /** @param {SpeechSynthesis} synthesis */
  constructor(synthesis) {
    this.#synthesis = synthesis;
  }

  /** @param {string[]} texts all that there is to read just now */
  read(texts) {
    const fresh = texts.filter((text) => !this.#shown.includes(text));
    if (this.#utterance && !texts.includes(this.#unread[0].text)) this.#cancel();
    this.#unread = [
      ...this.#unread.filter(({ text }) => texts.includes(text)),
      ...fresh.flatMap((text) => sentences(text).map((sentence) => ({ text, sentence }))),
    ];
    this.#shown = texts;
    this.#speakNext();
  }

  /** To be called during a tap or a key. Until one, Chrome refuses to speak, and Safari drops the words unsaid. */
  allow() {
    if (this.#allowed) return;
    this.#synthesis.speak(this.#utter(""));
    this.#cancel();
  }

  /** @param {string} sentence */
  #utter(sentence) {
    // Android goes by `lang` alone.
    const lang = this.voice?.lang.replace("_", "-");
    return Object.assign(new SpeechSynthesisUtterance(sentence), { voice: this.voice, lang, rate: RATE });
  }

  #speakNext() {
    if (this.#utterance || this.#resting || !this.#unread.length) return;
    const utterance = this.#utter(this.#unread[0].sentence);
    const goOn = () => {
      if (utterance !== this.#utterance) return;
      this.#utterance = null;
      this.#unread.shift();
      this.#speakNext();
    };
    utterance.onstart = () => {
      this.#allowed = true;
    };
    utterance.onend = goOn;
    utterance.onerror = ({ error }) => error === "not-allowed" || goOn();
    this.#utterance = utterance;
    this.#synthesis.speak(utterance);
  }

  #cancel() {
    this.#utterance = null;
    this.#resting = true;
    this.#synthesis.cancel();
    setTimeout(() => {
      this.#resting = false;
      this.#speakNext();
    }, AFTER_CANCEL_MS);
  }
}
