// Drives the game in a browser that Playwright cannot: with a real pointer and keys, on a display of its
// own. A probe in the page passes the game's log on.

import { spawn } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { GameOnDisplay } from "./on-display.js";
import { startHost } from "./site.js";

const SCREEN = "1024x768x24";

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

export class OtherBrowser extends GameOnDisplay {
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
    try {
      await browser.startDisplay(SCREEN);
      const [program = "", ...options] = await commandFor(profile);
      const env = { PATH: process.env.PATH, DISPLAY: browser.display, HOME: profile, LANG: "C.UTF-8" };
      const address = `${host.address}?log#${fragment}`;
      browser.started.unshift(
        spawn(program, [...options, address], { env, detached: true, stdio: "ignore" }),
      );
      await play(browser);
    } finally {
      await browser.close();
      host.stop();
      await rm(profile, { recursive: true, force: true, maxRetries: 5 });
    }
  }

  /** @override */
  corner() {
    return this.controls.get("corner");
  }
}
