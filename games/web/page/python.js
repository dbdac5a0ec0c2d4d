// Starts Python with the game's files in it, for the page and for the solver's worker.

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

export async function startPython() {
  const [python, pack] = await Promise.all([loadPyodide({ indexURL: beside("./") }), fetchPack()]);
  let at = pack.indexOf("\n".charCodeAt(0)) + 1;
  for (const [path, size] of JSON.parse(new TextDecoder().decode(pack.subarray(0, at)))) {
    const file = `${PACKAGES}/${path}`;
    python.FS.mkdirTree(file.slice(0, file.lastIndexOf("/")));
    python.FS.writeFile(file, pack.subarray(at, at + size), { canOwn: true });
    at += size;
  }
  return python;
}
