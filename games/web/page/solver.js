// The page's end of the solver's worker.

import { drain } from "./tools.js";

/** @param {() => void} wake */
export function makeWorker(wake) {
  /** @type {Worker | null} */
  let worker = null;
  let ready = false;
  /** @type {string[]} */
  const replies = [];

  function stop() {
    worker?.terminate();
    worker = null;
    ready = false;
  }

  function start() {
    const started = new Worker(new URL("solver-worker.js", import.meta.url), { type: "module" });
    started.onmessage = ({ data }) => {
      ready = true;
      if (data.reply) replies.push(data.reply);
      wake();
    };
    started.onerror = (event) => {
      event.preventDefault();
      console.error("The solver stopped:", event.message);
      stop();
      wake();
    };
    return started;
  }

  return {
    /** @param {string} request */
    send: (request) => (worker ??= start()).postMessage(request),
    take: () => drain(replies),
    state: () => (ready ? "ready" : worker ? "starting" : "stopped"),
    stop,
  };
}
