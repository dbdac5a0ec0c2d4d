// Queues the page's events for `games/web/inputs.py`, which gives them their meaning.

import { drain, encode } from "./tools.js";

const POLL_MILLISECONDS = 10;
/** The bit of `buttons` for each value of `button`. */
const BUTTON_BITS = [1, 4, 2, 8, 16];

/**
 * Screen readers tap for their user with a pointer of their own. VoiceOver's has no size, and
 * TalkBack's is a mouse with no pressure. Those taps are left to `tree.js`.
 * @param {PointerEvent} event
 */
function isAssistive(event) {
  if (/Android/.test(navigator.userAgent)) {
    return event.pointerType === "mouse" && !event.pressure;
  }
  return event.width === 0 && event.height === 0;
}

/** Call `report` whenever the gamepads change. @param {(pads: {buttons: boolean[]}[]) => void} report */
export function watchGamepads(report) {
  let last = "[]";
  function look() {
    const pads = (navigator.getGamepads?.() ?? [])
      .filter((pad) => pad !== null)
      .map((pad) => ({
        index: pad.index,
        standard: pad.mapping === "standard",
        buttons: pad.buttons.map((button) => button.pressed),
        axes: pad.axes.map((value) => Math.round(value * 10) / 10),
      }));
    if (JSON.stringify(pads) !== last) report(pads);
    last = JSON.stringify(pads);
    setTimeout(look, pads.length ? POLL_MILLISECONDS : 5 * POLL_MILLISECONDS);
  }
  look();
}

/**
 * @param {() => void} stepNow A press is handled inside its event, where it may open a dialog.
 * @param {() => void} wake
 */
export function makeInputs(stepNow, wake) {
  /** @type {object[]} */
  const events = [];
  /** @type {Set<number>} */
  const assistivePointers = new Set();
  let lastRealPress = -Infinity;

  /** @param {object} event @param {() => void} then */
  function add(event, then = wake) {
    events.push(event);
    then();
  }

  /** @param {KeyboardEvent} event */
  function onKey(event) {
    const { key, code, altKey: alt, shiftKey: shift } = event;
    const control = event.ctrlKey || event.metaKey;
    // The browser keeps its own shortcuts, which are the way out to its address bar.
    if (!(control || alt) || /^(Alt|z|y)$/.test(key)) event.preventDefault();
    if (event.repeat) return;
    add({ type: "key", down: event.type === "keydown", key, code, alt, control, shift }, stepNow);
  }

  /** A second button of a mouse comes as a move that names it. @param {PointerEvent} event */
  function onPointer(event) {
    const { clientX: x, clientY: y, button, pointerId } = event;
    if (event.type === "pointerdown") {
      if (isAssistive(event)) assistivePointers.add(pointerId);
      else assistivePointers.delete(pointerId);
    }
    if (button >= 0 && assistivePointers.has(pointerId)) return;
    if (button >= 0) lastRealPress = event.timeStamp;
    const down = event.type === "pointerdown" || Boolean(event.buttons & BUTTON_BITS[button]);
    const finger = event.pointerType === "touch" ? pointerId : null;
    add({ type: "pointer", x, y, button, down, finger }, button >= 0 ? stepNow : wake);
  }

  /** @param {File | undefined} file */
  async function takeFile(file) {
    if (file) add({ type: "file", name: file.name, base64: await encode(file) });
  }

  addEventListener("keydown", onKey);
  addEventListener("keyup", onKey);
  addEventListener("pointerdown", onPointer);
  addEventListener("pointermove", onPointer);
  addEventListener("pointerup", (event) => {
    // A mouse's side buttons would go back or forward a page.
    if (event.button > 2) event.preventDefault();
    onPointer(event);
  });
  // A click must not move the tree's focus, and a long touch must open no menu.
  for (const type of ["mousedown", "contextmenu", "dragover", "drop"]) {
    addEventListener(type, (event) => event.preventDefault());
  }
  addEventListener("mousedown", () => focus());
  addEventListener("drop", (event) => takeFile(event.dataTransfer?.files[0]));
  for (const type of ["focus", "blur", "resize", "pointercancel"]) {
    addEventListener(type, () => add({ type }));
  }
  document.documentElement.addEventListener("pointerleave", ({ type }) => add({ type }));
  document.addEventListener("visibilitychange", () => {
    add({ type: document.visibilityState }, stepNow);
  });
  watchGamepads((pads) => add({ type: "gamepads", pads }, stepNow));
  if (document.hidden) events.push({ type: "hidden" });

  /** Moving to another screen can change the density and nothing else. */
  (function watchDensity() {
    const changed = () => add({ type: "resize" }, watchDensity);
    const density = matchMedia(`(resolution: ${devicePixelRatio}dppx)`);
    density.addEventListener("change", changed, { once: true });
  })();

  return {
    take: () => drain(events),
    takeFile,
    /** Whether a click only follows a press that has been queued. @param {MouseEvent} click */
    hasSeen: (click) => click.detail > 0 && click.timeStamp - lastRealPress < 500,
    /** @param {number} pad @param {number} strongMagnitude @param {number} weakMagnitude @param {number} duration */
    rumble(pad, strongMagnitude, weakMagnitude, duration) {
      const effect = { strongMagnitude, weakMagnitude, duration };
      const motors = navigator.getGamepads()[pad]?.vibrationActuator;
      motors?.playEffect("dual-rumble", effect).catch(() => {});
    },
  };
}
