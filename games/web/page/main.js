// Loads the game, gives it the browser's parts, and steps it. `games/web/browser.py` lists those.

import { makeSounds, makeSpeech } from "./audio.js";
import { FONTS } from "./build.js";
import { raiseCurtain, showingProgress } from "./curtain.js";
import { openDatabase } from "./database.js";
import { makeInputs } from "./inputs.js";
import * as lifetime from "./lifetime.js";
import { makeMicrophone } from "./microphone.js";
import { makePainter } from "./painter.js";
import { importInPython } from "./python.js";
import { makeShell } from "./shell.js";
import { makeWorker } from "./solver.js";
import { element, encode, notes } from "./tools.js";
import { makeTree } from "./tree.js";

/** Python's `WebApp`. @type {{step(): number, save(): void} | undefined} */
let app;
let timer = 0;
let isStepping = false;

/** @param {() => void} callPython */
function guarded(callPython) {
  if (!app || isStepping || !lifetime.isRunning()) return;
  isStepping = true;
  try {
    callPython();
  } catch (error) {
    lifetime.reopenAfter(error, false);
  } finally {
    isStepping = false;
  }
}

function stepNow() {
  guarded(() => {
    const seconds = app?.step();
    if (seconds === undefined) throw new Error("Python has stopped");
    clearTimeout(timer);
    timer = setTimeout(stepNow, Math.ceil(1000 * seconds));
  });
}

/** Take a step as soon as the browser has done what it is doing. */
function wake() {
  clearTimeout(timer);
  timer = setTimeout(stepNow);
}

/** Some hosts answer for a missing file with their front page. */
async function fetchSiteSettings() {
  const response = await fetch("settings.toml", { cache: "no-cache" }).catch(() => null);
  const isPage = response?.headers.get("Content-Type")?.startsWith("text/html");
  return response?.ok && !isPage ? encode(await response.blob()) : null;
}

/** @param {[string, string]} font */
async function loadFont([weight, file]) {
  const source = `url(${new URL(file, import.meta.url)})`;
  document.fonts.add(await new FontFace("Switch Solitaire", source, { weight }).load());
}

const load = () =>
  Promise.all([
    importInPython("games.web.app", true),
    fetchSiteSettings(),
    ...Object.entries(FONTS).map(loadFont),
  ]);

/** @param {Awaited<ReturnType<typeof load>>} loaded */
async function play([{ start }, siteSettings]) {
  // By now any older tab has had time to finish its last save.
  const database = await openDatabase(wake, lifetime.isNewestTab);
  if (!lifetime.isRunning()) return;

  const screen = /** @type {HTMLCanvasElement} */ (element("canvas"));
  // Every picture that the game has kept is blank after this.
  screen.addEventListener("contextlost", () => lifetime.reopenAfter("canvas lost", false));
  const inputs = makeInputs(stepNow, wake);
  const painter = makePainter(screen);
  const shell = makeShell(screen, inputs.takeFile);
  const tree = makeTree(stepNow, inputs.hasSeen);
  stopDevices.push(() => shell.keepAwake(false));
  const audio = { sounds, synthesiser, microphone };
  const browser = { painter, shell, notes, inputs, ...audio, worker, tree, database };
  const opening = {
    query: location.search,
    languages: navigator.languages,
    site_settings: siteSettings,
    ...lifetime.opening(),
  };
  app = start(browser, JSON.stringify(opening));
  document.addEventListener("visibilitychange", () => document.hidden && guarded(() => app?.save()));
  lifetime.gameHasOpened();
  raiseCurtain();
  stepNow();
}

const sounds = makeSounds();
const synthesiser = makeSpeech(wake);
const worker = makeWorker(wake);
const microphone = makeMicrophone(wake);
const stopDevices = [synthesiser.hush, worker.stop, () => microphone.listen(false)];
lifetime.becomeNewestTab(() => stopDevices.forEach((stop) => stop()));

try {
  const loaded = await showingProgress(load);
  // A page that is not served over HTTPS has no service worker, and works only while online.
  navigator.serviceWorker?.register("service-worker.js").catch(console.error);
  await play(loaded).catch((error) => lifetime.reopenAfter(error, false));
} catch (error) {
  lifetime.reopenAfter(error, true);
}
