// Tells the game what the visitor does to the display outside it.

import { leaveFullScreen, setReducedMotion } from "./game.js";
import { readSave, writeSave } from "./saves.js";

/** The game's own setting changes only when the system's does, so the player's choice holds meanwhile. */
const LAST_SEEN = "tilefarm/system-reduces-motion";

const reducesMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function followSystemMotion() {
  const wasReduced = readSave(LAST_SEEN) === "true";
  if (reducesMotion.matches === wasReduced) return;
  writeSave(LAST_SEEN, String(reducesMotion.matches));
  setReducedMotion(reducesMotion.matches);
}

reducesMotion.addEventListener("change", followSystemMotion);

document.addEventListener("fullscreenchange", () => {
  if (!document.fullscreenElement) leaveFullScreen();
});
