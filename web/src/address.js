// The link in the page's address.

import { openText } from "./game.js";

/** What these open is saved as the visitor works on it, so a reload must not start it afresh. */
const OPENED_ONCE = /^#(code=|script=|play=daily)/;

/** The history keeps this mark through a reload. */
function markAsOpened() {
  history.replaceState("opened", "");
}

const isReloaded = history.state === "opened";
markAsOpened();

addEventListener("hashchange", () => {
  if (location.hash.includes("=")) openText(location.href);
  markAsOpened();
});

export function address() {
  return isReloaded && OPENED_ONCE.test(location.hash) ? location.href.replace(/#.*/s, "") : location.href;
}
