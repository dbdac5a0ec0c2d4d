// The players' files in IndexedDB, for `games/web/mirror.py`.

import { dropSnapshots } from "./python.js";

const NAME = "switch-solitaire";
const FORMAT = 1;
const FILES = "files";

/** @returns {Promise<IDBDatabase>} */
const connect = () =>
  new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/**
 * Each transaction has a connection of its own, since Safari drops those that it keeps too long.
 * @template T
 * @param {IDBTransactionMode} mode @param {(files: IDBObjectStore) => T} work
 * @returns {Promise<T>}
 */
async function transact(mode, work) {
  const database = await connect();
  try {
    const transaction = database.transaction(FILES, mode, { durability: "strict" });
    const result = work(transaction.objectStore(FILES));
    transaction.commit();
    return await new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve(result);
      transaction.onabort = () => reject(transaction.error);
    });
  } finally {
    database.close();
  }
}

async function readAll() {
  const [paths, files] = await transact("readonly", (all) => [all.getAllKeys(), all.getAll()]);
  return Object.fromEntries(paths.result.map((path, index) => [path, files.result[index]]));
}

/** @param {() => void} wake @param {() => boolean} mayWrite */
export async function openDatabase(wake, mayWrite) {
  /** If the files cannot be read, none is written, or a new profile would replace the real one. */
  let stored = await readAll().catch(() => null);
  const wasRead = stored !== null;
  let outcome = "stored";
  let lasting = "pending";
  const asking = navigator.storage?.persist?.() ?? Promise.resolve(false);
  asking.catch(() => false).then((granted) => (lasting = granted ? "granted" : "refused"));

  /** @param {Record<string, string | null>} changes */
  async function write(changes) {
    if (!wasRead || !mayWrite()) throw new Error("this page may not save");
    await transact("readwrite", (files) => {
      for (const [path, content] of Object.entries(changes)) {
        if (content === null) files.delete(path);
        else files.put(content, path);
      }
    });
  }

  return {
    stored() {
      const text = JSON.stringify(stored ?? {});
      stored = null;
      return text;
    },
    /** @param {string} changes */
    commit(changes) {
      outcome = "pending";
      write(JSON.parse(changes))
        .then(() => (outcome = "stored"))
        .catch((error) => (outcome = error?.name === "QuotaExceededError" ? "full" : "failed"))
        .then(() => (outcome === "full" ? dropSnapshots() : null))
        .then(wake);
    },
    outcome: () => outcome,
    lasting: () => lasting,
  };
}
