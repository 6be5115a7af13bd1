// The link in the page's address. It opens when the visitor changes it, and otherwise follows them.

import { openAddress } from "./game.js";

/** Whether the visitor has done anything since they came to this entry of the browser's history. */
let hasActed = false;

for (const type of ["pointerdown", "keydown"]) {
  addEventListener(type, () => (hasActed = true), { capture: true });
}

addEventListener("hashchange", () => {
  hasActed = false;
  if (location.hash === "") openAddress(undefined);
  else if (/=|%3D/i.test(location.hash)) openAddress(location.href);
});

export function address() {
  return location.href;
}

/**
 * A lesson's steps and a change of language stay on one screen.
 * @param {string} fragment
 */
function screenOf(fragment) {
  return fragment.replace(/&(step|lang)=[^&]*/g, "");
}

/**
 * Back closes a screen that the visitor opened. An embedded game leaves Back to the page around it.
 * @param {string} fragment
 */
function needsOwnEntry(fragment) {
  return hasActed && window.top === window && screenOf(fragment) !== screenOf(location.hash);
}

/** @type {ReturnType<typeof setTimeout> | undefined} */
let retry;

/** @param {string} fragment With its `#`, or empty. */
export function setFragment(fragment) {
  clearTimeout(retry);
  const next = location.pathname + location.search + fragment;
  try {
    if (!needsOwnEntry(fragment)) return history.replaceState(null, "", next);
    history.pushState(null, "", next);
    hasActed = false;
  } catch {
    // A browser refuses too many changes in a short time.
    retry = setTimeout(() => setFragment(fragment), 1000);
  }
}
