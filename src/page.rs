//! What the game asks of the web page around it. `web/src/host.js` is the other side.

// wasm-bindgen marks its support for suspending as experimental with this warning.
#![expect(deprecated)]

use js_sys::{Promise, Uint8Array};
use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./host.js")]
extern "C" {
    /// Has the page call `threads::run_next_thread` soon.
    #[wasm_bindgen(js_name = startThread)]
    pub(crate) fn start_thread();
    /// Suspends the calling thread, while the page and other threads run. Only a thread may call
    /// it.
    #[wasm_bindgen(suspending)]
    pub(crate) fn pause(milliseconds: f64);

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
    /// Returns, once, what another tab has saved that this one must add. It comes as the text of a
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
    /// Whether the log should say all that the tests listen for.
    #[wasm_bindgen(js_name = isTested)]
    pub(crate) fn is_tested() -> bool;
    #[wasm_bindgen(js_name = showGame)]
    pub(crate) fn show_game();
}

/// Waits for one of the site's files, and gives `None` if it cannot be had. Only a thread may call it.
pub(crate) fn fetch(name: &str) -> Option<Vec<u8>> {
    let bytes = js_sys::futures::jspi_block_on_promise(&fetch_asset(name)).ok()?;
    Some(Uint8Array::new(&bytes).to_vec())
}

/// Waits for the player to pick a file or a folder, and returns its path. Only a thread may call it.
pub(crate) fn choose(folder: bool) -> Option<String> {
    js_sys::futures::jspi_block_on_promise(&choose_file(folder)).ok()?.as_string()
}
