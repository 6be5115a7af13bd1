// Drives the game in a browser that Playwright cannot: with a real pointer and keys, on a display of its
// own. A probe in the page passes the game's log on.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { GameLog, until } from "./game-log.js";
import { startHost } from "./site.js";

const SCREEN = "1024x768x24";
/** How long the game gets to notice the pointer, in milliseconds. */
const GLANCE = 400;

/** Runs in the page. It sends the log in order, and where the page lies on the screen. */
function probe() {
  let sent = Promise.resolve();
  const send = (/** @type {string} */ line) => {
    sent = sent
      .then(() => fetch(`/probe?${encodeURIComponent(line)}`))
      .then(
        () => {},
        () => {},
      );
  };
  console.log = (...parts) => send(parts.join(" "));
  console.error = (...parts) => send(`%cERROR ${parts.join(" ")}`);
  addEventListener("error", (event) => console.error(event.message));
  addEventListener("unhandledrejection", (event) => console.error(event.reason));
  const sendCorner = (/** @type {MouseEvent} */ { screenX, screenY, clientX, clientY }) =>
    send(`control corner ${screenX - clientX} ${screenY - clientY}`);
  addEventListener("mousemove", sendCorner, { once: true });
}

/** @param {import("node:child_process").ChildProcess} started The leader of its own group of processes. */
async function end(started) {
  if (started.pid === undefined || started.exitCode !== null) return;
  const ended = once(started, "exit");
  process.kill(-started.pid, "SIGTERM");
  await ended;
}

export class OtherBrowser extends GameLog {
  #display = "";

  /**
   * Opens `fragment` in a new profile, plays, and cleans up.
   * @param {(profile: string) => Promise<string[]>} commandFor The address is added to this command.
   * @param {string} fragment
   * @param {(browser: OtherBrowser) => Promise<void>} play
   */
  static async visit(commandFor, fragment, play) {
    const browser = new OtherBrowser();
    const host = await startHost((line) => browser.addLine(line, false));
    const read = host.site.read;
    host.site.read = async (name) => {
      if (name === "probe.js") return `(${probe})()`;
      const file = await read(name);
      return name === "index.html"
        ? String(file).replace("<title>", '<script src="probe.js"></script>$&')
        : file;
    };
    const profile = await mkdtemp(join(tmpdir(), "tilefarm-"));
    const server = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", SCREEN], {
      detached: true,
      stdio: ["ignore", "pipe", "ignore"],
    });
    const started = [/** @type {import("node:child_process").ChildProcess} */ (server)];
    try {
      browser.#display = `:${String((await once(server.stdout, "data"))[0]).trim()}`;
      const [program = "", ...options] = await commandFor(profile);
      const env = { PATH: process.env.PATH, DISPLAY: browser.#display, HOME: profile, LANG: "C.UTF-8" };
      const address = `${host.address}?log#${fragment}`;
      started.unshift(spawn(program, [...options, address], { env, detached: true, stdio: "ignore" }));
      await play(browser);
    } finally {
      for (const child of started) await end(child);
      host.stop();
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  /** @param {(string | number)[]} words */
  xdotool(...words) {
    execFileSync("xdotool", words.map(String), { env: { ...process.env, DISPLAY: this.#display } });
  }

  /**
   * A control may still be moving, so this follows it until the game has the pointer on it.
   * @param {string} id
   */
  async click(id) {
    let nudge = 0;
    const isReached = async () => {
      const [place, corner] = [this.controls.get(id), this.controls.get("corner")];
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
