// Puts the site together. `scripts/web` gives it the folder of the built game, and the folder to fill.

import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";
import { build } from "esbuild";

const WEB = dirname(fileURLToPath(import.meta.url));
const [bindings = "", site = ""] = process.argv.slice(2);

/** @type {Record<string, string>} The address of each file that has been added, by its name. */
const addresses = {};

/** @param {string} path From this folder. */
function read(path) {
  return readFileSync(join(WEB, path));
}

/** @param {string | Buffer} content */
function sha256(content) {
  return createHash("sha256").update(content).digest();
}

/**
 * A file goes in a folder named after its contents. So a cache never mixes two builds, and an update
 * fetches only what has changed.
 * @param {string} name
 * @param {string | Buffer} content
 */
function addFile(name, content) {
  const folder = sha256(content).toString("hex", 0, 6);
  mkdirSync(join(site, folder));
  writeFileSync(join(site, folder, name), content);
  addresses[name] = `${folder}/${name}`;
}

/** @type {import("esbuild").Plugin} The game's generated code and ours import each other as neighbours. */
const joinBindings = {
  name: "bindings",
  setup({ onResolve }) {
    onResolve({ filter: /^\.\/game\.js$/ }, () => ({ path: resolve(bindings, "game.js") }));
    onResolve({ filter: /^\.\/host\.js$/ }, () => ({ path: join(WEB, "src/host.js") }));
  },
};

/** @param {string} name A file in `src`, which is returned with all that it imports. */
async function bundle(name) {
  const { outputFiles } = await build({
    entryPoints: [join(WEB, "src", name)],
    bundle: true,
    minify: true,
    write: false,
    format: "esm",
    // The generated code repeats a key, which is harmless.
    logOverride: { "duplicate-object-key": "silent" },
    define: { SITE_FILES: JSON.stringify(addresses) },
    plugins: [joinBindings],
  });
  return outputFiles.map((file) => file.text).join("");
}

/**
 * Copies a file to the top of the site, and fills in each `@blank@`: an address, or one of `blanks`.
 * @param {string} name
 * @param {Record<string, string>} blanks
 */
function addFilledIn(name, blanks = {}) {
  const values = { ...addresses, ...blanks };
  const text = String(read(name)).replace(/(?:<!-- )?@([\w.-]+)@(?: -->)?/g, (_, blank) => {
    const value = values[blank];
    if (value === undefined) throw new Error(`${name} has the unknown blank ${blank}`);
    return value;
  });
  writeFileSync(join(site, name), text);
  return text;
}

rmSync(site, { recursive: true, force: true });
mkdirSync(site, { recursive: true });

const xzOptions = ["--check=crc32", "--lzma2=preset=9e,lc=4,pb=0,dict=32MiB", "--stdout"];
const game = execFileSync("xz", [...xzOptions, join(bindings, "game_bg.wasm")], { maxBuffer: Infinity });
addFile("game.wasm.xz", game);
// These are not in xz, which is slow to unpack at each visit, nor in gzip, which some hosts unpack on the way.
addFile("font.otf.zlib", deflateSync(read("../assets/fonts/Pretendard-Medium.otf")));
addFile("network.bin.zlib", deflateSync(read("../assets/player/network.bin")));
addFile("tilefarm.svg", read("../packaging/tilefarm.svg"));
for (const icon of ["icon-192.png", "icon-512.png"]) addFile(icon, read(`icons/${icon}`));
addFile("program.js", await bundle("program.js"));

const script = await bundle("main.js");
const style = await bundle("page.css");
const page = addFilledIn("index.html", {
  SCRIPT: `<script type="module">${script}</script>`,
  SCRIPT_HASH: `sha256-${sha256(script).toString("base64")}`,
  STYLE: `<style>${style}</style>`,
  STYLE_HASH: `sha256-${sha256(style).toString("base64")}`,
  GAME_BYTES: String(game.length),
});
addFilledIn("manifest.json");
addFilledIn("service-worker.js", {
  BUILD: sha256(page).toString("hex", 0, 6),
  FILES: Object.values(addresses).join(" "),
});
