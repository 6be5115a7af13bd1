// A game on an X display of its own, where it is worked with a real pointer and real keys.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { GameLog, until } from "./game-log.js";

/** How long the game gets to notice the pointer, in milliseconds. */
const GLANCE = 400;

/** @param {import("node:child_process").ChildProcess} started The leader of its own group of processes. */
async function end(started) {
  if (started.pid === undefined || started.exitCode !== null) return;
  const ended = once(started, "exit");
  process.kill(-started.pid, "SIGTERM");
  await ended;
}

export class GameOnDisplay extends GameLog {
  display = "";
  /** @type {import("node:child_process").ChildProcess[]} What `close` ends, each with its group. */
  started = [];

  /** @param {string} screen Its size and depth, as `1024x768x24`. */
  async startDisplay(screen) {
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", screen], {
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    this.started.unshift(server);
    this.display = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
  }

  async close() {
    for (const child of this.started) await end(child);
  }

  /**
   * Returns where the game's top left corner lies on the screen, once that is known.
   * @returns {{ x: number, y: number } | undefined}
   */
  corner() {
    return { x: 0, y: 0 };
  }

  /** @param {(string | number)[]} words */
  xdotool(...words) {
    execFileSync("xdotool", words.map(String), { env: { ...process.env, DISPLAY: this.display } });
  }

  /**
   * A control may still be moving, so this follows it until the game has the pointer on it.
   * @param {string} id
   */
  async click(id) {
    let nudge = 0;
    const isReached = async () => {
      const [place, corner] = [this.controls.get(id), this.corner()];
      const [x, y] = place && corner ? [corner.x + place.x, corner.y + place.y] : [500, 400];
      this.xdotool("mousemove", x + (nudge ^= 1), y);
      await sleep(GLANCE);
      const now = this.controls.get(id);
      return corner && now?.isHovered && now.x === place?.x && now.y === place.y;
    };
    await until(isReached, () => `no ${id} among ${[...this.controls.keys()]}: ${this.errors}`);
    this.xdotool("click", 1);
    await this.expect(`clicked ${id}`);
  }
}
