// Sound effects and speech. Neither may be heard before the player's first key press or touch.

import { decode, onEachGesture } from "./tools.js";

export function makeSounds() {
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {Map<string, AudioBuffer>} */
  const sounds = new Map();
  let playingUntil = 0;
  const decoder = new OfflineAudioContext(1, 1, 44100);

  /** A tablet suspends the sound again whenever it sleeps or takes a call. */
  function resume() {
    context ??= new AudioContext();
    if (context.state !== "running") context.resume().catch(() => {});
    return context;
  }
  onEachGesture(resume);

  return {
    /** @param {string} name @param {string} base64 */
    load(name, base64) {
      const decoding = decoder.decodeAudioData(decode(base64).buffer);
      decoding.then((sound) => sounds.set(name, sound), console.error);
    },
    /** @param {string} name @param {number} gain */
    play(name, gain) {
      const output = resume();
      const buffer = sounds.get(name);
      // What is started while it is suspended would all be heard together later.
      if (!buffer || output.state !== "running") return false;
      const source = new AudioBufferSourceNode(output, { buffer });
      source.connect(new GainNode(output, { gain })).connect(output.destination);
      source.start();
      playingUntil = Math.max(playingUntil, performance.now() + 1000 * buffer.duration);
      return true;
    },
    isPlaying: () => performance.now() < playingUntil,
  };
}

/** Other voices send their text to a server. */
export const localVoices = () =>
  (globalThis.speechSynthesis?.getVoices() ?? [])
    .filter((voice) => voice.localService)
    .sort((a, b) => Number(b.default) - Number(a.default));

/** @param {() => void} wake */
export function makeSpeech(wake) {
  /** It is kept, since one that is collected sends no more events. @type {SpeechSynthesisUtterance | null} */
  let current = null;
  let state = "ended";
  let unlocked = false;

  /** @param {string} text @param {string} voiceName @param {number} rate @param {number} volume */
  function speak(text, voiceName, rate, volume) {
    const voice = localVoices().find(({ name }) => name === voiceName);
    state = voice ? "waiting" : "failed";
    if (!voice) return;
    const utterance = new SpeechSynthesisUtterance(text);
    Object.assign(utterance, { voice, lang: voice.lang, rate, volume });
    /** @param {string} now */
    const become = (now) => {
      if (current !== utterance) return;
      state = now;
      wake();
    };
    utterance.onstart = () => become("speaking");
    utterance.onend = () => become("ended");
    utterance.onerror = ({ error }) => become(error === "not-allowed" ? "forbidden" : "failed");
    current = utterance;
    speechSynthesis.speak(utterance);
  }

  // Safari speaks only after it has once been asked to during a gesture.
  onEachGesture(() => {
    const [voice] = localVoices();
    if (unlocked || !voice) return;
    unlocked = true;
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(""), { voice }));
  });
  globalThis.speechSynthesis?.addEventListener?.("voiceschanged", wake);

  return {
    voices: () => JSON.stringify(localVoices().map(({ name, lang }) => [name, lang])),
    speak,
    hush() {
      current = null;
      globalThis.speechSynthesis?.cancel();
    },
    state() {
      // The end's event does not always come. Nor does Safari say when it refuses to start.
      if (state === "speaking" && !speechSynthesis.speaking) return "ended";
      return state === "waiting" && !unlocked && !speechSynthesis.speaking ? "forbidden" : state;
    },
  };
}
