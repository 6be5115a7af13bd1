// Drives the desktop game on a display of its own, in the same words as a browser's tab.

import { execFileSync, spawn } from "node:child_process";
import { createInterface } from "node:readline";
import { until } from "./game-log.js";
import { GameOnDisplay } from "./on-display.js";

export const DESKTOP_GAME =
  process.env.TILEFARM ?? new URL("../../target/debug/tilefarm", import.meta.url).pathname;

export class DesktopWindow extends GameOnDisplay {
  /** @param {string} folder Where it keeps its saves and recordings. */
  constructor(folder) {
    super();
    this.folder = folder;
  }

  /** @param {string} fragment The part of a link after `#`. */
  async open(fragment) {
    await this.startDisplay("1280x720x24");
    const env = {
      ...process.env,
      DISPLAY: this.display,
      HOME: this.folder,
      TILEFARM_DATA_DIR: this.folder,
      WINIT_X11_SCALE_FACTOR: "1",
      RUST_LOG: "off,tilefarm=debug",
      NO_COLOR: "1",
    };
    const game = spawn(DESKTOP_GAME, ["play", "link", `tilefarm://#${fragment}`], {
      env,
      cwd: this.folder,
      detached: true,
    });
    this.started.unshift(game);
    createInterface(game.stderr).on("line", (line) =>
      this.addLine(line, false, Date.parse(line.split(" ")[0] ?? "")),
    );
    await until(
      () => this.controls.size,
      () => `the window never opened:\n${this.log.join("\n")}`,
    );
    this.xdotool("search", "--name", "^Tilefarm$", "windowfocus", "--sync");
  }

  /** @param {string[]} keys As Playwright names them. */
  async press(...keys) {
    const names = keys.map((key) =>
      key.replace("Control", "ctrl").replace("Arrow", "").replace("Enter", "Return").replace("Page", "Page_"),
    );
    this.xdotool("key", "--delay", "1", ...names);
  }

  /**
   * @param {"paste"} _way
   * @param {string} text
   */
  async handOver(_way, text) {
    const env = { DISPLAY: this.display, PATH: process.env.PATH };
    execFileSync("xclip", ["-selection", "clipboard"], {
      env,
      input: text,
      stdio: ["pipe", "ignore", "ignore"],
    });
    await this.press("Control+v");
  }
}
