// Drives the desktop game on a display of its own, in the same words as a browser's tab.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { GameLog, until } from "./game-log.js";

export const DESKTOP_GAME =
  process.env.TILEFARM ?? new URL("../../target/debug/tilefarm", import.meta.url).pathname;

export class DesktopWindow extends GameLog {
  /** @type {import("node:child_process").ChildProcess[]} */
  #processes = [];
  #display = "";

  /** @param {string} folder Where it keeps its saves and recordings. */
  constructor(folder) {
    super();
    this.folder = folder;
  }

  /** @param {string} fragment The part of a link after `#`. */
  async open(fragment) {
    const screen = ["-displayfd", "1", "-screen", "0", "1280x720x24", "-nolisten", "tcp", "-noreset"];
    const server = spawn("Xvfb", screen, { stdio: ["ignore", "pipe", "ignore"] });
    this.#display = `:${String(await once(server.stdout, "data")).trim()}`;
    const env = {
      ...process.env,
      DISPLAY: this.#display,
      HOME: this.folder,
      TILEFARM_DATA_DIR: this.folder,
      WINIT_X11_SCALE_FACTOR: "1",
      RUST_LOG: "off,tilefarm=debug",
      NO_COLOR: "1",
    };
    const game = spawn(DESKTOP_GAME, ["play", "link", `tilefarm://#${fragment}`], { env, cwd: this.folder });
    this.#processes = [game, server];
    createInterface(game.stderr).on("line", (line) =>
      this.addLine(line, false, Date.parse(line.split(" ")[0] ?? "")),
    );
    await until(
      () => this.controls.size,
      () => `the window never opened:\n${this.log.join("\n")}`,
    );
    this.#xdotool("search", "--name", "^Tilefarm$", "windowfocus", "--sync");
  }

  /** @param {string} id */
  async click(id) {
    const isPointedAt = async () => {
      const place = this.controls.get(id);
      if (place) this.#xdotool("mousemove", String(place.x), String(place.y));
      await sleep(300);
      return this.controls.get(id)?.isHovered;
    };
    await until(isPointedAt, () => `no ${id} among ${[...this.controls.keys()]}`);
    this.#xdotool("click", "1");
    await this.expect(`clicked ${id}`);
  }

  /** @param {string[]} keys As Playwright names them. */
  async press(...keys) {
    const names = keys.map((key) =>
      key.replace("Control", "ctrl").replace("Arrow", "").replace("Enter", "Return"),
    );
    this.#xdotool("key", "--delay", "1", ...names);
  }

  /**
   * @param {"paste"} _way
   * @param {string} text
   */
  async handOver(_way, text) {
    const env = { DISPLAY: this.#display, PATH: process.env.PATH };
    execFileSync("xclip", ["-selection", "clipboard"], {
      env,
      input: text,
      stdio: ["pipe", "ignore", "ignore"],
    });
    await this.press("Control+v");
  }

  close() {
    for (const started of this.#processes) started.kill();
  }

  /** @param {string[]} words */
  #xdotool(...words) {
    execFileSync("xdotool", words, { env: { DISPLAY: this.#display, PATH: process.env.PATH } });
  }
}
