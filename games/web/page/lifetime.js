// Keeps the game in one tab, and opens it again after a fatal error, since the player cannot.

import { dropCurtain } from "./curtain.js";
import { watchGamepads } from "./inputs.js";
import { dropSnapshots } from "./python.js";
import { NOTE_PREFIX, notes, notesOfThisTab, onEachGesture } from "./tools.js";

/** The seconds to wait after the first crash in a row, the second, and so on. */
const DELAYS = [0.5, 1, 2, 4, 8, 15, 30];
const SECONDS_OF_A_GOOD_RUN = 30;
const TAB = String(Math.random());

/** How this page came to be opened: by somebody, or by itself after a crash. */
const before = JSON.parse(notesOfThisTab.read("crash") || "null");
notesOfThisTab.write("crash", "");
const began = before?.began ?? performance.timeOrigin;
export const opening = () => ({
  seconds: (performance.timeOrigin + performance.now() - began) / 1000,
  crashes: before?.crashes ?? 0,
  cause: before?.cause ?? "",
});

let hasEnded = false;
let playedFrom = Infinity;
export const isRunning = () => !hasEnded;

/** A reload must go on with the game in hand, and not deal the link's again. */
export function gameHasOpened() {
  playedFrom = performance.now();
  const keepsLog = new URLSearchParams(location.search).has("log");
  history.replaceState(null, "", location.pathname + (keepsLog ? "?log" : ""));
}

/** @param {unknown} error @param {boolean} whileLoading */
export function reopenAfter(error, whileLoading) {
  if (hasEnded) return;
  hasEnded = true;
  console.error(error);
  dropCurtain(whileLoading ? "failed" : "stopped");
  const ranWell = performance.now() - playedFrom > 1000 * SECONDS_OF_A_GOOD_RUN;
  const tries = (ranWell ? 0 : (before?.tries ?? 0)) + 1;
  if (tries > 1) dropSnapshots();
  // A file that would not come is no fault of the game's, and it must give up nothing for that.
  const crash = whileLoading
    ? { ...before, tries, began }
    : { tries, began, crashes: (ranWell ? 0 : opening().crashes) + 1, cause: `crash: ${error}` };
  notesOfThisTab.write("crash", JSON.stringify(crash));
  setTimeout(() => location.reload(), 1000 * DELAYS[Math.min(tries, DELAYS.length) - 1]);
}

/** Only this tab may save. A tab that was asleep asks before it writes. */
export const isNewestTab = () => ["", TAB].includes(notes.read("tab"));

/**
 * The newest tab plays, because a player with one switch could not get back to an older one. An
 * older one stops, and a press there takes the game back.
 * @param {() => void} stop
 */
export function becomeNewestTab(stop) {
  notes.write("tab", TAB);
  function yieldIfOvertaken() {
    if (hasEnded || isNewestTab()) return;
    hasEnded = true;
    stop();
    dropCurtain("elsewhere");
    const takeBack = () => document.hasFocus() && location.reload();
    onEachGesture(takeBack);
    watchGamepads((pads) => pads.some(({ buttons }) => buttons.includes(true)) && takeBack());
  }
  addEventListener("storage", ({ key }) => key === `${NOTE_PREFIX}tab` && yieldIfOvertaken());
  addEventListener("pageshow", yieldIfOvertaken);
  document.addEventListener("visibilitychange", yieldIfOvertaken);
}
