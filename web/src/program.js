// All the code that comes with the game. The site has it as one file, which `main.js` fetches.

import { followSystemMotion } from "./display.js";
import { startGame } from "./game.js";
import { openSaves } from "./saves.js";

export { default as loadWasm } from "./game.js";

export async function start() {
  await openSaves();
  followSystemMotion();
  startGame();
}
