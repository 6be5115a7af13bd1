// Gives the game's threads their turns. `src/threads/browser.rs` is the other side.

import { runNextThread } from "./game.js";

// A message arrives at once, where a timer of 0 ms is held back to 4.
const channel = new MessageChannel();
/** @type {(() => void)[]} */
const waiting = [];
channel.port1.onmessage = () => waiting.shift()?.();

/**
 * @param {number} milliseconds
 * @returns {Promise<void>}
 */
export function pause(milliseconds) {
  return new Promise((resume) => {
    if (milliseconds > 0) return void setTimeout(resume, milliseconds);
    waiting.push(resume);
    channel.port2.postMessage(null);
  });
}

export function startThread() {
  void pause(0).then(() => runNextThread());
}
