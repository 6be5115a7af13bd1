// Wakes the game's sound with each tap or key. Safari lets sound start only during one, and the game
// starts its sounds a frame later.

/** @type {Set<AudioContext>} */
const contexts = new Set();

// The sound library keeps its context to itself, so each one is noted as it is made.
window.AudioContext = class extends AudioContext {
  /** @param {AudioContextOptions} [options] */
  constructor(options) {
    super(options);
    contexts.add(this);
  }
};

function resume() {
  for (const context of contexts) {
    if (context.state === "closed") contexts.delete(context);
    else if (context.state !== "running") context.resume().catch(() => {});
  }
}

for (const type of ["pointerup", "touchend", "keydown"]) addEventListener(type, resume, { capture: true });
