// Decides which keys and pointer actions are the game's, and which stay the browser's.

import { canvas } from "./elements.js";

/** With Ctrl or Cmd: the clipboard, the address bar, reloading and zooming. */
const BROWSER_CHORDS = new Set(["KeyC", "KeyV", "KeyX", "KeyL", "KeyR", "Equal", "Minus", "Digit0"]);
/** F5 reloads. F6 is the way out of an embedded game, where Tab moves among the game's own controls. */
const BROWSER_KEYS = new Set(["F5", "F6", "F11"]);

/** @param {KeyboardEvent} event */
export function isForTheBrowser(event) {
  const isChord = event.ctrlKey || event.metaKey;
  return BROWSER_KEYS.has(event.code) || (isChord && BROWSER_CHORDS.has(event.code));
}

canvas.addEventListener("keydown", (event) => {
  if (!isForTheBrowser(event)) event.preventDefault();
});

canvas.addEventListener("contextmenu", (event) => event.preventDefault());

// A course page scrolls past an embedded game until that is clicked.
canvas.addEventListener(
  "wheel",
  (event) => {
    if (document.hasFocus() && !event.ctrlKey) event.preventDefault();
  },
  { passive: false },
);
