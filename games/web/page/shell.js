// The tab around the canvas, for `games/web/window.py`.

import { decode, onEachGesture } from "./tools.js";

const ignore = () => {};

/** @param {HTMLCanvasElement} screen @param {(file: File | undefined) => void} takeFile */
export function makeShell(screen, takeFile) {
  let wantsAwake = false;
  /** @type {Promise<WakeLockSentinel | void> | undefined} */
  let wakeLock;

  /** The browser lets the lock go whenever the page is hidden, and may refuse it at first. */
  function followWakeLock() {
    if (!wantsAwake) {
      wakeLock?.then((lock) => lock?.release());
      return;
    }
    const forget = () => void (wakeLock = undefined);
    wakeLock ??= navigator.wakeLock?.request("screen").then((lock) => {
      lock.onrelease = forget;
      return lock;
    }, forget);
  }
  onEachGesture(followWakeLock);
  document.addEventListener("visibilitychange", followWakeLock);

  const picker = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  picker.onchange = () => {
    takeFile(picker.files?.[0]);
    picker.value = "";
  };
  document.body.append(picker);

  /** @param {Blob} blob @param {Partial<HTMLAnchorElement>} how */
  function follow(blob, how) {
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob) }, how).click();
  }

  return {
    shape: () => JSON.stringify([screen.clientWidth, screen.clientHeight, devicePixelRatio]),
    hasFocus: () => document.hasFocus(),
    askForFocus: () => focus(),
    toggleFullscreen() {
      if (document.fullscreenElement) document.exitFullscreen().catch(ignore);
      else document.documentElement.requestFullscreen?.().catch(ignore);
    },
    /** @param {boolean} awake */
    keepAwake(awake) {
      wantsAwake = awake;
      followWakeLock();
    },
    /** @param {string} language */
    setLanguage: (language) => void (document.documentElement.lang = language),
    /** @param {string} html */
    openPage: (html) => follow(new Blob([html], { type: "text/html" }), { target: "_blank" }),
    /** @param {string} name @param {string} base64 */
    download(name, base64) {
      follow(new Blob([decode(base64)], { type: "application/octet-stream" }), { download: name });
    },
    pickFile: () => picker.click(),
    /** @param {string} line */
    log: (line) => console.log(line),
    /** @param {string} text */
    logFault: (text) => console.error(text),
  };
}
