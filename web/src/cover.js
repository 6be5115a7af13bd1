// What covers the canvas: the progress bar, or the reason that there is no game.

import { canvas, element } from "./elements.js";

const cover = element("cover", HTMLDivElement);
const progress = element("progress", HTMLProgressElement);
const reloadButton = element("reload", HTMLButtonElement);

const language = new URLSearchParams(location.hash.slice(1)).get("lang") ?? navigator.language;
document.documentElement.lang = language.startsWith("ko") ? "ko" : "en";
reloadButton.addEventListener("click", () => location.reload());

/** @param {number} bytes */
export function addProgress(bytes) {
  progress.value += bytes;
}

export function showGame() {
  cover.hidden = true;
  // An embedded game must not take the keys of the page around it.
  if (window.top === window) canvas.focus();
}

/** @param {"no-webgl" | "old-browser" | "no-download" | "stopped"} problem */
export function showProblem(problem) {
  element(problem, HTMLParagraphElement).hidden = false;
  progress.hidden = true;
  reloadButton.hidden = false;
  cover.hidden = false;
}
