// What the game asks of the page. `src/page.rs` declares these, and says what each is for.

import "./keys.js";

export { address, setFragment } from "./address.js";
export { copyText } from "./clipboard.js";
export { showGame } from "./cover.js";
export { chooseFile, download } from "./files.js";
export { lastWriteError, readSave, savesMayBeErased, takeStraySaves, writeSave } from "./saves.js";
export { pause, startThread } from "./threads.js";
export { startTyping, stopTyping } from "./typing.js";

let warnsOnLeaving = false;

addEventListener("beforeunload", (event) => {
  if (warnsOnLeaving) event.preventDefault();
});

/** @param {string} name */
export async function fetchAsset(name) {
  const response = await fetch(SITE_FILES[`${name}.zlib`] ?? name);
  if (!response.ok || !response.body) throw new Error(`${name} gave ${response.status}`);
  return new Response(response.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
}

export function showLicences() {
  open("licences.txt", "_blank");
}

export function mayPlaySound() {
  return navigator.userActivation.hasBeenActive;
}

/** @param {boolean} warns */
export function warnOnLeaving(warns) {
  warnsOnLeaving = warns;
}

export function isMac() {
  return /Mac|iPhone|iPad/.test(navigator.userAgent);
}

export function isTested() {
  return new URLSearchParams(location.search).has("log");
}
