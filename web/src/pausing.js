// Lets work in the page wait, so that the page can draw meanwhile.

import { wake } from "./game.js";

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

export function wakeSoon() {
  void pause(0).then(() => wake());
}
