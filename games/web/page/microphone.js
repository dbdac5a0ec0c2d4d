// The microphone, for the sound switch. Its samples are kept only until Python takes them.

import { onEachGesture } from "./tools.js";

const RETRY_MILLISECONDS = 3000;
/** About a second. Anything older would be a press that came too late. */
const MOST_PIECES = 50;
/** These are made for talk, and would take out a hum or a puff. */
const RAW = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };

/** Asking again without leave would put the browser's question up again. */
async function isAllowed() {
  const asking = navigator.permissions.query({ name: "microphone" });
  return asking.then(({ state }) => state === "granted").catch(() => false);
}

/** @param {() => void} wake */
export function makeMicrophone(wake) {
  let state = "OFF";
  /** @type {Uint8Array[]} */
  const pieces = [];
  /** @type {AudioContext | undefined} */
  let context;
  /** @type {MediaStream | undefined} */
  let stream;
  /** It counts each opening and closing, so that a late answer to an earlier one is known. */
  let turn = 0;

  function close() {
    turn++;
    stream?.getTracks().forEach((track) => track.stop());
    context?.close().catch(() => {});
    stream = context = undefined;
    pieces.length = 0;
  }

  /** @param {string} why */
  function fail(why) {
    close();
    state = why;
    wake();
    const failed = turn;
    setTimeout(async () => {
      const mayOpen = why !== "REFUSED" || (navigator.permissions && (await isAllowed()));
      if (turn === failed) return mayOpen ? open() : fail(why);
    }, RETRY_MILLISECONDS);
  }

  /** @param {MessageEvent<ArrayBuffer>} message */
  function takeSamples({ data }) {
    state = "LISTENING";
    if (pieces.push(new Uint8Array(data)) > MOST_PIECES) pieces.shift();
    wake();
  }

  async function open() {
    const opening = ++turn;
    try {
      const given = await navigator.mediaDevices.getUserMedia({ audio: RAW });
      if (turn !== opening) return given.getTracks().forEach((track) => track.stop());
      stream = given;
      given.getTracks()[0].onended = () => fail("MISSING");
      context = new AudioContext();
      await context.audioWorklet.addModule(new URL("microphone-worklet.js", import.meta.url));
      if (turn !== opening) return;
      const node = new AudioWorkletNode(context, "samples");
      node.port.onmessage = (message) => turn === opening && takeSamples(message);
      context.createMediaStreamSource(given).connect(node).connect(context.destination);
    } catch (error) {
      // Without HTTPS there are no `mediaDevices` at all.
      const isRefusal = /NotAllowed|Security|TypeError/.test(String(error));
      if (turn === opening) fail(isRefusal ? "REFUSED" : "MISSING");
    }
  }

  // A tablet suspends the sound when it sleeps, and its player may have no other way to press.
  const resume = () => void context?.resume().catch(() => {});
  onEachGesture(resume);
  document.addEventListener("visibilitychange", resume);

  return {
    /** @param {boolean} wanted */
    listen(wanted) {
      close();
      state = wanted ? "STARTING" : "OFF";
      if (wanted) open();
    },
    state: () => state,
    take: () => btoa(pieces.splice(0).reduce((all, one) => all + String.fromCharCode(...one), "")),
  };
}
