// A Web Worker, which runs one task at a time for `jobs.js`. `src/job/worker.rs` is the other side.

import loadWasm, { startWorker } from "./game.js";
import { assets, beginTask, noteStop, noteTaken, reportCrash, tell } from "./worker-host.js";

/** @type {{ functions: WebAssembly.Table, memory: WebAssembly.Memory }} */
let game;

/** @param {ToWorker} message */
async function obey(message) {
  switch (message.kind) {
    case "start": {
      const { memory } = await loadWasm({ module_or_path: message.module });
      game = { functions: startWorker(), memory };
      return tell({ kind: "started" });
    }
    case "run":
      beginTask(message.request, game.memory);
      return game.functions.get(message.entry)();
    case "asset":
      return assets.set(message.name, new Uint8Array(message.bytes));
    case "taken":
      return noteTaken(message.reports);
    case "stop":
      return noteStop();
  }
}

// Starting takes a while, and the messages after it must wait their turn.
let obeyed = Promise.resolve();
addEventListener("message", ({ data }) => (obeyed = obeyed.then(() => obey(data))));

// A crash, such as a full stack or memory, costs only this worker's task.
addEventListener("error", (event) => {
  event.preventDefault();
  reportCrash(event.message);
});
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  reportCrash(String(event.reason));
});
