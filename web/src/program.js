// All the code that comes with the game. The site has it as one file, which `main.js` fetches.

import { followSystemMotion } from "./display.js";
import loadWasm, { startGame } from "./game.js";
import { useModule } from "./jobs.js";
import { openSaves } from "./saves.js";

/** @param {WebAssembly.Module} module */
export async function load(module) {
  useModule(module);
  await loadWasm({ module_or_path: module });
}

export async function start() {
  await openSaves();
  followSystemMotion();
  startGame();
}
