// What the game asks of the page. `src/page` declares these, and says what each is for.

import "./keys.js";
import "./sound.js";
import "./viewport.js";

export { address, setFragment } from "./address.js";
export { copyText, readClipboard } from "./clipboard.js";
export { showControls } from "./controls.js";
export { showGame } from "./cover.js";
export { fetchAsset } from "./downloads.js";
export { chooseFile, download } from "./files.js";
export { noteReportTaken, startTask, stopTask, workersAtOnce } from "./jobs.js";
export {
  addPicture,
  addSound,
  canMakeMovie,
  closeMovie,
  finishMovie,
  startMovie,
  waitForMovie,
} from "./movie.js";
export { pause, wakeSoon } from "./pausing.js";
export { lastWriteError, readSave, savesMayBeErased, takeStraySaves, writeSave } from "./saves.js";
export { startTyping, stopTyping } from "./typing.js";

let warnsOnLeaving = false;

addEventListener("beforeunload", (event) => {
  if (warnsOnLeaving) event.preventDefault();
});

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

export function isTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

export function isTested() {
  return new URLSearchParams(location.search).has("log");
}
