// What a task asks of the worker that it runs in. `src/page/worker.rs` says what each export is for.

/** The page hears of progress only in steps of this size. */
const LEAST_PROGRESS = 0.001;

/** @type {Map<string, Uint8Array>} The files that the page has brought, and no task has taken yet. */
export const assets = new Map();

/**
 * @param {Uint8Array} bytes
 * @param {WebAssembly.Memory} [memory]
 */
function newTask(bytes, memory) {
  return {
    bytes,
    memory,
    fraction: 0,
    reportsSent: 0,
    reportsTaken: 0,
    isWanted: true,
    /** @type {string | undefined} The file that the task has asked for in vain. */
    lacks: undefined,
    resume() {},
  };
}

let task = /* @__PURE__ */ newTask(new Uint8Array());

/**
 * @param {FromWorker} message
 * @param {Uint8Array} [bytes] A part of the message, to be moved and not copied.
 */
export function tell(message, bytes) {
  postMessage(message, { transfer: bytes ? [bytes.buffer] : [] });
}

/**
 * @param {Uint8Array} bytes
 * @param {WebAssembly.Memory} memory
 */
export function beginTask(bytes, memory) {
  task = newTask(bytes, memory);
}

/** @param {number} reports */
export function noteTaken(reports) {
  task.reportsTaken = reports;
  task.resume();
}

export function noteStop() {
  task.isWanted = false;
  task.resume();
}

export function request() {
  return task.bytes;
}

/** @param {number} fraction */
export function sendProgress(fraction) {
  if (fraction < task.fraction + LEAST_PROGRESS) return;
  task.fraction = fraction;
  tell({ kind: "progress", fraction });
}

/** @param {Uint8Array} bytes */
export function sendReport(bytes) {
  task.reportsSent++;
  tell({ kind: "report", bytes }, bytes);
}

/** @param {number} most */
export async function waitForRoom(most) {
  const untilTaken = task.reportsSent - most + 1;
  if (task.isWanted && task.reportsTaken < untilTaken) {
    tell({ kind: "waiting", untilTaken });
    await new Promise((resume) => (task.resume = () => resume(undefined)));
  }
  return task.isWanted;
}

/** @param {Uint8Array} bytes */
export function sendResult(bytes) {
  tell({ kind: "result", bytes, lacks: task.lacks, memory: task.memory?.buffer.byteLength ?? 0 }, bytes);
}

/** @param {string} text */
export function reportCrash(text) {
  tell({ kind: "crash", text });
}

/** @param {string} name */
export function asset(name) {
  const bytes = assets.get(name);
  if (!assets.delete(name)) task.lacks = name;
  return bytes;
}
