//! Runs each task in a Web Worker. `desktop.rs` says what each item does, and `web/src/jobs.js` keeps
//! the workers.

#[path = "worker.rs"]
mod worker;

use super::{ReportingTask, Reports, locked};
use crate::{
    message::{Message, message},
    page,
    progress::ProgressToken,
    sending,
};
use std::{cell::RefCell, collections::BTreeMap, sync::Arc};
use wasm_bindgen::prelude::wasm_bindgen;
pub(crate) use worker::Reporter;

thread_local! {
    /// The tasks that workers are running, by the number that the page has given each.
    static RUNNING: RefCell<BTreeMap<u32, Running>> = RefCell::default();
}

/// Where the messages of one task go.
struct Running {
    token: ProgressToken,
    add_report: Box<dyn Fn(&[u8]) -> Result<(), Message>>,
    finish: Box<dyn FnOnce(Result<&[u8], Message>)>,
}

/// The page's number for a task, unless the task could not be sent.
pub(super) struct Worker(Option<u32>);

impl Worker {
    pub(super) fn note_report_taken(&self) {
        if let Some(number) = self.0 {
            page::note_report_taken(number);
        }
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        if let Some(number) = self.0 {
            RUNNING.with_borrow_mut(|running| running.remove(&number));
            page::stop_task(number);
        }
    }
}

pub(super) fn parts() -> usize {
    page::workers_at_once()
}

pub(super) fn start<T: ReportingTask>(
    task: T,
    token: ProgressToken,
    reports: Arc<Reports<T::Report>>,
    finish: impl FnOnce(Result<T::Output, Message>) + 'static,
) -> Worker {
    let request = match sending::to_bytes(&task) {
        Ok(request) => request,
        Err(problem) => {
            finish(Err(problem));
            return Worker(None);
        }
    };
    let running = Running {
        token,
        add_report: Box::new(move |bytes| {
            locked(&reports.queue).push_back(sending::from_bytes(bytes)?);
            Ok(())
        }),
        finish: Box::new(|bytes| finish(bytes.and_then(sending::from_bytes).flatten())),
    };
    let number = page::start_task(worker::entry::<T>(), request);
    RUNNING.with_borrow_mut(|all| all.insert(number, running));
    Worker(Some(number))
}

#[wasm_bindgen(js_name = receiveProgress)]
pub fn receive_progress(number: u32, fraction: f32) {
    RUNNING.with_borrow(|all| all.get(&number).map(|task| task.token.advance_to(fraction)));
}

#[wasm_bindgen(js_name = receiveReport)]
pub fn receive_report(number: u32, bytes: &[u8]) {
    let added = RUNNING.with_borrow(|all| all.get(&number).map(|task| (task.add_report)(bytes)));
    if let Some(Err(problem)) = added {
        finish(number, Err(problem));
    }
}

#[wasm_bindgen(js_name = receiveResult)]
pub fn receive_result(number: u32, bytes: &[u8]) {
    finish(number, Ok(bytes));
}

/// Ends a task whose worker has crashed with this text, or with `None` could not be downloaded.
#[wasm_bindgen(js_name = receiveFailure)]
pub fn receive_failure(number: u32, crash: Option<String>) {
    let problem = match crash {
        Some(original) => message!("work-crashed", original),
        None => message!("web-worker-failed"),
    };
    finish(number, Err(problem));
}

fn finish(number: u32, result: Result<&[u8], Message>) {
    if let Some(task) = RUNNING.with_borrow_mut(|all| all.remove(&number)) {
        (task.finish)(result);
    }
}
