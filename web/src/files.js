// Hands the game the files that are picked, dropped or pasted, and downloads those that it saves.

import { addFile, openFile, openText, placeFiles } from "./game.js";

/** Just over the game's largest limit, so that the game itself refuses a larger file. */
const MOST_BYTES = (64 << 20) + 1;
/** These are just over the game's limits on a folder. */
const MOST_FILES = 20_001;
const MOST_FOLDER_BYTES = 257 << 20;
const DEEPEST = 17;
/** Each wait may last a frame, so files are read side by side. A browser can keep only so many open. */
const READ_AT_ONCE = 200;
/** Of a folder's other files the game needs only the names. `src/grade/work.rs` has these endings too. */
const READ_IN_FOLDER = /\.(py|txt|url|ipynb|html?|handin|tilefarm|zip)$/i;
/** The game leaves out what is hidden or made by a tool, and there may be a lot of it. */
const LEFT_OUT = /(^|\/)(\.[^/]*|venv|site-packages|node_modules)\//;

/**
 * Returns the path that the game has given to `name`, which is one of the files or their folder.
 * @param {string} name
 * @param {[string, File][]} files Each with its path.
 * @param {boolean} isFolder
 */
async function handOver(name, files, isFolder) {
  let bytesLeft = MOST_FOLDER_BYTES;
  const parts = files.map(([path, file]) => {
    const isRead = !isFolder || READ_IN_FOLDER.test(path);
    const part = file.slice(0, isRead ? Math.min(MOST_BYTES, bytesLeft) : 0);
    bytesLeft -= part.size;
    return { path, part };
  });
  const contents = [];
  while (parts.length > 0) {
    const reads = parts
      .splice(0, READ_AT_ONCE)
      .map(async ({ path, part }) => ({ path, bytes: await part.arrayBuffer() }));
    contents.push(...(await Promise.all(reads)));
  }
  // With no wait between these calls, so that two drops cannot mix.
  for (const { path, bytes } of contents) addFile(path, new Uint8Array(bytes));
  return placeFiles(name, isFolder);
}

/**
 * Returns the one to open. A scene comes first, since the others may be files that it names.
 * @param {File[]} files
 */
async function addFiles(files) {
  const first = files.find((file) => file.name.endsWith(".toml")) ?? files[0];
  if (!first) return undefined;
  return handOver(
    first.name,
    files.map((file) => [file.name, file]),
    false,
  );
}

/** @param {File[]} files */
async function addPickedFolder(files) {
  const name = files[0]?.webkitRelativePath.split("/")[0];
  if (!name) return undefined;
  const isWanted = (/** @type {File} */ file) => !LEFT_OUT.test(file.webkitRelativePath.slice(name.length));
  const kept = files.filter(isWanted).slice(0, MOST_FILES);
  return handOver(
    name,
    kept.map((file) => [file.webkitRelativePath, file]),
    true,
  );
}

/**
 * Returns an entry's path and its file, which is empty if it cannot be read.
 * @param {FileSystemFileEntry} entry
 * @returns {Promise<[string, File]>}
 */
async function withItsFile(entry) {
  const file = await new Promise((resolve) => entry.file(resolve, () => resolve(new File([], ""))));
  return [entry.fullPath, file];
}

/**
 * @param {FileSystemDirectoryEntry} folder
 * @param {number} levels
 * @returns {AsyncGenerator<[string, File]>}
 */
async function* filesIn(folder, levels) {
  const reader = folder.createReader();
  /** @returns {Promise<FileSystemEntry[]>} */
  const nextEntries = () => new Promise((resolve) => reader.readEntries(resolve, () => resolve([])));
  // The game knows a folder by the files in it, and a student's may have none.
  yield [`${folder.fullPath}/.folder`, new File([], "")];
  for (let entries; levels > 0 && (entries = await nextEntries()).length;) {
    const files = /** @type {FileSystemFileEntry[]} */ (entries.filter((entry) => entry.isFile));
    yield* await Promise.all(files.map(withItsFile));
    for (const entry of entries) {
      if (entry.isDirectory && !LEFT_OUT.test(`${entry.name}/`)) {
        yield* filesIn(/** @type {FileSystemDirectoryEntry} */ (entry), levels - 1);
      }
    }
  }
}

/** @param {FileSystemDirectoryEntry} folder */
async function openDroppedFolder(folder) {
  /** @type {[string, File][]} */
  const files = [];
  for await (const file of filesIn(folder, DEEPEST)) {
    files.push(file);
    if (files.length === 2 * MOST_FILES) break;
  }
  openFile(await handOver(folder.name, files, true));
}

/** @param {File[]} files */
export async function openFiles(files) {
  // The game names a file that could not be read.
  const path = await addFiles(files).catch(() => files[0]?.name);
  if (path) openFile(path);
}

/**
 * @param {boolean} folder
 * @returns {Promise<string | undefined>}
 */
export function chooseFile(folder) {
  const picker = Object.assign(document.createElement("input"), {
    type: "file",
    multiple: true,
    webkitdirectory: folder,
  });
  return new Promise((resolve) => {
    picker.onchange = () => resolve((folder ? addPickedFolder : addFiles)([...(picker.files ?? [])]));
    picker.oncancel = () => resolve(undefined);
    picker.click();
  });
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

addEventListener("dragover", (event) => event.preventDefault());
addEventListener("drop", (event) => {
  event.preventDefault();
  const dropped = event.dataTransfer;
  const entries = [...(dropped?.items ?? [])]
    .filter((item) => item.kind === "file")
    .map((item) => item.webkitGetAsEntry());
  const files = [...(dropped?.files ?? [])].filter((_, index) => !entries[index]?.isDirectory);
  const folders = entries.filter((entry) => entry?.isDirectory);
  for (const folder of folders) void openDroppedFolder(/** @type {FileSystemDirectoryEntry} */ (folder));
  if (files.length) void openFiles(files);
  else if (dropped && !folders.length) openText(dropped.getData("text/plain"));
});
