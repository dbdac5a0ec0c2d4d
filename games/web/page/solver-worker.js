// The solver's thread. Between slices of work it lets in any newer request.

import { importInPython } from "./python.js";

/** @type {string | null} */
let request = null;
let goOn = () => {};
onmessage = ({ data }) => {
  request = data;
  goOn();
};

/** Unlike a timer, this is not slowed when it is used again and again. */
const pause = () =>
  new Promise((resolve) => {
    const channel = new MessageChannel();
    channel.port1.onmessage = resolve;
    channel.port2.postMessage(null);
  });

async function serve() {
  const solver = (await importInPython("games.web.solver_worker", false)).SlicedSolver();
  postMessage({ ready: true });
  for (;;) {
    if (request !== null) solver.take(request);
    request = null;
    if (solver.busy) {
      const reply = solver.work_a_slice();
      if (reply) postMessage({ reply });
      await pause();
    } else {
      await new Promise((resolve) => (goOn = () => resolve(null)));
    }
  }
}

// A promise that fails raises no error event in the page, but this does.
serve().catch(reportError);
