// What the game has written to its log, which is how a test follows it.

import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";

/** Only keeps a failing test from hanging. */
export const PATIENCE = Number(process.env.PATIENCE ?? 120_000);

/**
 * @template T
 * @param {() => T | Promise<T>} check
 * @param {() => string} failure
 */
export async function until(check, failure) {
  for (const end = Date.now() + PATIENCE; Date.now() < end; await sleep(50)) {
    const found = await check();
    if (found) return found;
  }
  assert.fail(failure());
}

export class GameLog {
  /** @type {string[]} */
  log = [];
  /** @type {string[]} Console errors, uncaught exceptions, and requests to other sites. */
  errors = [];
  /** @type {Map<string, { x: number, y: number, isHovered: boolean }>} Where each control was last drawn. */
  controls = new Map();
  /** @type {number[]} When each line of the log came, in milliseconds. */
  #times = [];
  #linesRead = 0;

  /**
   * @param {string} line
   * @param {boolean} isError
   * @param {number} time When the game wrote the line.
   */
  addLine(line, isError, time = Date.now()) {
    // As the desktop's log has it, with no styles.
    const text = line
      .replace(/ color: .*$/s, "")
      .replaceAll(" = ", "=")
      .replaceAll("\n", " ")
      .replaceAll(";", "");
    const [, id, x, y] = /control (\S+) (-?\d+) (-?\d+)/.exec(text) ?? [];
    // Bevy prints its errors as plain lines.
    if (isError || text.startsWith("%cERROR")) this.errors.push(text);
    else if (id)
      this.controls.set(id, { x: Number(x), y: Number(y), isHovered: text.includes("hovered=true") });
    else {
      this.log.push(text);
      this.#times.push(time);
    }
  }

  /** When the line came that `expect` has last returned. */
  get timeOfLastRead() {
    return this.#times[this.#linesRead - 1] ?? NaN;
  }

  /** Forgets the controls and skips the lines so far, for a page that is about to load again. */
  startOver() {
    this.controls.clear();
    this.#linesRead = this.log.length;
  }

  /**
   * Reads the log up to the next line that holds `text`, and returns that.
   * @param {string} text
   */
  expect(text) {
    const next = () => {
      assert.deepEqual(this.errors, []);
      while (this.#linesRead < this.log.length) {
        const line = this.log[this.#linesRead++];
        if (line?.includes(text)) return line;
      }
    };
    return until(next, () => `no "${text}" in:\n${this.log.join("\n")}`);
  }
}
