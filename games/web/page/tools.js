// Small things that several modules need.

/** @param {string} base64 */
export const decode = (base64) => Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0));

/** @param {Blob} blob @returns {Promise<string>} */
export const encode = (blob) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*base64,|^data:$/, ""));
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(blob);
  });

/** @param {string} selector */
export const element = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/** Empty a queue, and give what it held to Python. @param {unknown[]} queue */
export const drain = (queue) => JSON.stringify(queue.splice(0));

/**
 * Sound, speech and the wake lock may each be refused until the player has done something.
 * @param {() => void} act
 */
export function onEachGesture(act) {
  for (const type of ["keydown", "pointerup", "click"]) addEventListener(type, act, true);
}

/** The number in this name is the version of the notes' format. */
export const NOTE_PREFIX = "switch-solitaire.1.";

/** A browser that blocks storage throws at any use of it. @param {() => Storage} storage */
const notesIn = (storage) => ({
  /** @param {string} name */
  read(name) {
    try {
      return storage().getItem(NOTE_PREFIX + name) ?? "";
    } catch {
      return "";
    }
  },
  /** @param {string} name @param {string} text */
  write(name, text) {
    try {
      storage().setItem(NOTE_PREFIX + name, text);
    } catch {
      // The game does without.
    }
  },
});
export const notes = notesIn(() => localStorage);
export const notesOfThisTab = notesIn(() => sessionStorage);
