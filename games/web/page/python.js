// Starts Python with the game's files in it, for the page and for the solver's worker.
//
// Starting Python and importing the game take seconds. So the first visit keeps a snapshot of
// Python's memory as it is after that, and later starts load the snapshot instead.

import createPyodideModule from "./pyodide.asm.mjs";
import { loadPyodide } from "./pyodide.mjs";

const PACKAGES = "/lib/python3.14/site-packages";

/** @param {string} name */
const beside = (name) => new URL(name, import.meta.url).href;

/** Once inflated, the pack is a line of JSON that lists each path and size, and then the files. */
async function fetchPack() {
  const response = await fetch(beside("game.pack"));
  if (!response.ok || !response.body) throw new Error(`game.pack: ${response.status}`);
  const inflated = response.body.pipeThrough(new DecompressionStream("deflate"));
  return new Uint8Array(await new Response(inflated).arrayBuffer());
}

/** @param {import("./pyodide.mjs").PyodideAPI} python @param {Uint8Array} pack */
function unpack(python, pack) {
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const file = `${PACKAGES}/${path}`;
    python.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    python.FS.writeFile(file, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
}

/** The snapshot's cache is named after the site, and each version has its own address in it. */
const SNAPSHOTS = `snapshots of ${beside("../")}`;
const SNAPSHOT = beside("snapshot");

async function keptSnapshot() {
  return (await caches.match(SNAPSHOT, { cacheName: SNAPSHOTS }))?.arrayBuffer();
}

/** Call this when it may be at fault, or when its room is needed. */
export async function dropSnapshots() {
  await globalThis.caches?.delete(SNAPSHOTS).catch(() => {});
}

/** @param {Uint8Array} memory */
async function keepSnapshot(memory) {
  const { quota = 0, usage = 0 } = await navigator.storage.estimate();
  if (quota - usage < 4 * memory.length) return;
  await dropSnapshots();
  const cache = await caches.open(SNAPSHOTS);
  await cache.put(SNAPSHOT, new Response(/** @type {Uint8Array<ArrayBuffer>} */ (memory)));
}

/**
 * Pyodide starts with the same amount of memory, however large the snapshot that it is to load.
 * @param {object} settings @param {number} bytes
 */
async function createWithRoom(settings, bytes) {
  const module = await createPyodideModule(settings);
  if (bytes > module.HEAP8.length) module.growMemory(bytes);
  return module;
}

/** @param {string} name The module to import. @param {boolean} maySnapshot */
export async function importInPython(name, maySnapshot) {
  const pack = fetchPack();
  // Without HTTPS there is no cache, and so no snapshot.
  const snapshot = await keptSnapshot().catch(() => undefined);
  const makesSnapshot = maySnapshot && !snapshot;
  const python = await loadPyodide({
    indexURL: beside("./"),
    // The console's log is for the play log alone.
    stdout: console.error,
    createPyodideModule: (settings) => createWithRoom(settings, snapshot?.byteLength ?? 0),
    _loadSnapshot: snapshot,
    _makeSnapshot: makesSnapshot,
  });
  unpack(python, await pack);
  // Nearly all that importing makes is kept, so garbage is not collected meanwhile.
  python.runPython(`import gc; gc.disable(); import ${name}; gc.freeze(); gc.enable()`);
  if (makesSnapshot) keepSnapshot(python.makeMemorySnapshot()).catch(() => {});
  return python.pyimport(name);
}
