// Gives each of the game's tasks a Web Worker. `src/job/browser.rs` is the other side.

import { addressOf, fetchAsset, withSign } from "./downloads.js";
import { receiveFailure, receiveProgress, receiveReport, receiveResult, wake } from "./game.js";

/** Each worker has memory of its own, so a job takes no more than this many, however many cores there are. */
const MOST_AT_ONCE = 6;
/** A worker's memory never shrinks, so one that has grown past this is not used again. */
const MOST_KEPT_BYTES = 96 << 20;
/** A task that is not wanted may run on for this many milliseconds, as that can save its worker. */
const GRACE = 250;

/** @type {WebAssembly.Module} Every worker runs the module that the page has compiled. */
let module;
/** @type {Worker[]} The last to be used comes last. It is used first, as its caches are the warmest. */
const idle = [];
/** @type {Map<number, Task>} The tasks whose results are wanted. */
const tasks = new Map();
/** @type {Map<string, Promise<ArrayBuffer>>} */
const assets = new Map();
let lastNumber = 0;

/** @param {WebAssembly.Module} compiled */
export function useModule(compiled) {
  module = compiled;
}

export function workersAtOnce() {
  return Math.min(navigator.hardwareConcurrency || 1, MOST_AT_ONCE);
}

function newWorker() {
  const worker = new Worker(addressOf("worker.js"), { type: "module" });
  worker.postMessage({ kind: "start", module });
  return worker;
}

/** A worker takes a few tenths of a second to start, so the next one starts beside the first. */
function startSpareWorker() {
  const spare = newWorker();
  spare.onerror = () => idle.includes(spare) && idle.splice(idle.indexOf(spare), 1);
  idle.unshift(spare);
}

/** @param {string} name */
function asset(name) {
  const download = assets.get(name) ?? withSign(fetchAsset(name, true));
  assets.set(name, download);
  download.catch(() => assets.delete(name));
  return download;
}

/** One request, in the worker that runs it. */
class Task {
  number = ++lastNumber;
  #reportsTaken = 0;
  /** The count of reports taken at which the worker goes on. */
  #awaitedCount = Infinity;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #deadline;
  #hideSign = () => {};
  #worker;
  #request;

  /** @param {ToWorker} request */
  constructor(request) {
    const kept = idle.pop();
    this.#worker = kept ?? newWorker();
    if (this.number === 1 && workersAtOnce() > 1) startSpareWorker();
    this.#request = request;
    if (!kept) void withSign(new Promise((resolve) => (this.#hideSign = () => resolve(undefined))));
    this.#worker.onmessage = ({ data }) => this.#hear(data);
    // A worker reports its own crashes, so this one's code did not load.
    this.#worker.onerror = () => this.#fail(undefined);
    this.#tell(request);
  }

  /** @param {ToWorker} message */
  #tell(message) {
    this.#worker.postMessage(message);
  }

  /** @param {FromWorker} message */
  #hear(message) {
    switch (message.kind) {
      case "started":
        return this.#hideSign();
      case "progress":
        return receiveProgress(this.number, message.fraction);
      case "report":
        return receiveReport(this.number, message.bytes);
      case "waiting":
        this.#awaitedCount = message.untilTaken;
        return this.#resumeIfDue();
      case "result":
        return void this.#end(message);
      case "crash":
        return this.#fail(message.text);
    }
  }

  noteReportTaken() {
    this.#reportsTaken++;
    this.#resumeIfDue();
  }

  #resumeIfDue() {
    if (this.#reportsTaken < this.#awaitedCount) return;
    this.#awaitedCount = Infinity;
    this.#tell({ kind: "taken", reports: this.#reportsTaken });
  }

  stop() {
    this.#tell({ kind: "stop" });
    this.#deadline = setTimeout(() => this.#release(false), GRACE);
  }

  /** @param {Extract<FromWorker, { kind: "result" }>} result */
  async #end({ bytes, lacks, memory }) {
    if (lacks && tasks.has(this.number)) {
      const fetched = await asset(lacks).catch(() => undefined);
      if (!tasks.has(this.number)) return;
      if (fetched) {
        this.#tell({ kind: "asset", name: lacks, bytes: fetched });
        return this.#tell(this.#request);
      }
    }
    this.#release(memory <= MOST_KEPT_BYTES);
    receiveResult(this.number, bytes);
    wake();
  }

  /** @param {string | undefined} crash */
  #fail(crash) {
    this.#release(false);
    receiveFailure(this.number, crash);
    wake();
  }

  /** @param {boolean} isFit Whether the worker can take another task. */
  #release(isFit) {
    tasks.delete(this.number);
    clearTimeout(this.#deadline);
    this.#hideSign();
    this.#worker.onmessage = null;
    if (isFit && idle.length <= workersAtOnce()) idle.push(this.#worker);
    else this.#worker.terminate();
  }
}

/**
 * @param {number} entry
 * @param {Uint8Array} request
 */
export function startTask(entry, request) {
  const task = new Task({ kind: "run", entry, request });
  tasks.set(task.number, task);
  return task.number;
}

/** @param {number} number */
export function noteReportTaken(number) {
  tasks.get(number)?.noteReportTaken();
}

/** @param {number} number */
export function stopTask(number) {
  tasks.get(number)?.stop();
  tasks.delete(number);
}
