//! What the game asks of the web page around it. `web/src/host.js` is the other side.

pub(crate) mod movie;
pub(crate) mod worker;

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Resolves after so many milliseconds, and lets the page draw meanwhile.
    pub(crate) fn pause(milliseconds: f64) -> Promise;
    /// Asks for a frame, once the running code has returned.
    #[wasm_bindgen(js_name = wakeSoon)]
    pub(crate) fn wake_soon();

    /// Has a worker call the function at `entry` for this request. Returns the task's number.
    #[wasm_bindgen(js_name = startTask)]
    pub(crate) fn start_task(entry: usize, request: Vec<u8>) -> u32;
    #[wasm_bindgen(js_name = noteReportTaken)]
    pub(crate) fn note_report_taken(task: u32);
    /// Says that nobody wants the task's result any more.
    #[wasm_bindgen(js_name = stopTask)]
    pub(crate) fn stop_task(task: u32);
    /// Returns how many workers one job should keep busy.
    #[wasm_bindgen(js_name = workersAtOnce)]
    pub(crate) fn workers_at_once() -> usize;

    #[wasm_bindgen(js_name = readSave)]
    pub(crate) fn read_save(key: &str) -> Option<String>;
    /// Starts to store `text` under `key`, or to remove the key if `text` is `None`. Returns false
    /// if the browser refuses all storage.
    #[wasm_bindgen(js_name = writeSave)]
    pub(crate) fn write_save(key: &str, text: Option<&str>) -> bool;
    /// Returns the name of the error that the latest write ended in, if it failed.
    #[wasm_bindgen(js_name = lastWriteError)]
    pub(crate) fn last_write_error() -> Option<String>;
    /// Whether the browser has not promised to keep the saves.
    #[wasm_bindgen(js_name = savesMayBeErased)]
    pub(crate) fn saves_may_be_erased() -> bool;
    /// Returns, once, what a tab of an earlier release has saved. It comes as the text of a
    /// `.tilefarm` file, with `empty_bundle` for what it lacks.
    #[wasm_bindgen(js_name = takeStraySaves)]
    pub(crate) fn take_stray_saves(empty_bundle: &str) -> Option<String>;

    #[wasm_bindgen(js_name = fetchAsset)]
    fn fetch_asset(name: &str) -> Promise;
    #[wasm_bindgen(js_name = chooseFile)]
    fn choose_file(folder: bool) -> Promise;
    pub(crate) fn download(name: &str, bytes: &[u8]);

    /// Returns the page's address, with its fragment.
    pub(crate) fn address() -> String;
    /// Changes what a reload opens. The fragment comes with its `#`, or is empty.
    #[wasm_bindgen(js_name = setFragment)]
    pub(crate) fn set_fragment(fragment: &str);
    /// Asks the page to put `text` on the clipboard. The page answers by calling `reportCopy`.
    #[wasm_bindgen(js_name = copyText)]
    pub(crate) fn copy_text(text: &str);
    #[wasm_bindgen(js_name = showLicences)]
    pub(crate) fn show_licences();
    /// Opens the phone's keyboard and the input method at a place in CSS pixels.
    #[wasm_bindgen(js_name = startTyping)]
    pub(crate) fn start_typing(x: f32, y: f32);
    #[wasm_bindgen(js_name = stopTyping)]
    pub(crate) fn stop_typing();
    /// Whether sound may play yet. Browsers allow none before the first touch or key.
    #[wasm_bindgen(js_name = mayPlaySound)]
    pub(crate) fn may_play_sound() -> bool;
    /// Tells the page whether leaving it would lose any work, so that the browser asks first.
    #[wasm_bindgen(js_name = warnOnLeaving)]
    pub(crate) fn warn_on_leaving(warns: bool);
    /// Whether the keyboard has a Cmd key.
    #[wasm_bindgen(js_name = isMac)]
    pub(crate) fn is_mac() -> bool;
    /// Whether the device is mainly worked by touch.
    #[wasm_bindgen(js_name = isTouchScreen)]
    pub(crate) fn is_touch_screen() -> bool;
    /// Asks the page to read the clipboard. It answers by calling `pasteText` or `refusePaste`.
    #[wasm_bindgen(js_name = readClipboard)]
    pub(crate) fn read_clipboard();
    /// Gives screen readers these controls, as JSON.
    #[wasm_bindgen(js_name = showControls)]
    pub(crate) fn show_controls(json: &str);
    /// Whether the log should say all that the tests listen for.
    #[wasm_bindgen(js_name = isTested)]
    pub(crate) fn is_tested() -> bool;
    #[wasm_bindgen(js_name = showGame)]
    pub(crate) fn show_game();
}

/// Waits for one of the site's files, and gives `None` if it cannot be had.
pub(crate) async fn fetch(name: &str) -> Option<Vec<u8>> {
    let bytes = fetch_asset(name).await.ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

/// Waits for the player to pick a file or a folder, and returns its path.
pub(crate) async fn choose(folder: bool) -> Option<String> {
    choose_file(folder).await.ok()?.as_string()
}
