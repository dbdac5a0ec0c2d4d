// What is shown and spoken while the game is not running.

import { localVoices } from "./audio.js";
import { BYTES_TO_LOAD, WORDS } from "./build.js";
import { element, notes } from "./tools.js";

const REPORT_EVERY_MILLISECONDS = 4000;
/** The rest of the bar is for starting Python. */
const SHARE_OF_FETCHING = 0.9;

const wanted = [notes.read("language"), ...navigator.languages.map((code) => code.slice(0, 2))];
const language = wanted.find((code) => code in WORDS) ?? "en";
const curtain = element("#curtain");
const bar = /** @type {HTMLProgressElement} */ (element("progress"));
document.documentElement.lang = language;

/** @param {string} text */
function say(text) {
  element("#curtain p").textContent = text;
  const voice = localVoices().find(({ lang }) => lang.startsWith(language));
  const isQuiet = notes.read("speech") === "off" || notes.read("screen-reader") || document.hidden;
  if (voice && !isQuiet) {
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(text), { voice }));
  }
}

/** Cover the game, and say why. @param {string} name One of `games/web/words.py`. */
export function dropCurtain(name) {
  element("#tree").replaceChildren();
  curtain.hidden = false;
  bar.hidden = true;
  say(WORDS[language][name]);
}

export function raiseCurtain() {
  curtain.hidden = true;
}

/**
 * Pyodide does its own fetching and tells nothing of it, so `fetch` is watched meanwhile.
 * @template T @param {() => Promise<T>} load
 */
export async function showingProgress(load) {
  const realFetch = fetch;
  let bytes = 0;
  /** @param {Response} response */
  async function count(response) {
    const reader = response.body?.getReader();
    for (let part; (part = (await reader?.read())?.value); ) {
      bytes += part.length;
      bar.value = SHARE_OF_FETCHING * Math.min(bytes / BYTES_TO_LOAD, 1);
    }
  }
  globalThis.fetch = async (...request) => {
    const response = await realFetch(...request);
    count(response.clone()).catch(() => {});
    return response;
  };

  const { loading, progress } = WORDS[language];
  const percent = () => progress.replace("{percent}", String(Math.round(100 * bar.value)));
  const reporting = setInterval(() => say(`${loading}: ${percent()}`), REPORT_EVERY_MILLISECONDS);
  say(loading);
  try {
    return await load();
  } finally {
    clearInterval(reporting);
    globalThis.fetch = realFetch;
  }
}
