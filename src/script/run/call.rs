//! Calls one function of a script, and hands back what it returns.

use super::{Limit, Observer, RunResult, run};
use crate::{
    Seed,
    farm::{Extent, Field, Size, Step},
    progress::ProgressToken,
    script::{
        Data, Program, Scenario,
        data::with_commas,
        start::{Start, StartCall},
        value::Value,
        vm::Vm,
    },
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, ops::ControlFlow, sync::Arc};

/// The name under which [`Program::arguments_after`] imports a script.
const CALLED_MODULE: &str = "__called__";

/// A call of a function, with its arguments. `Display` writes it as code.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Call {
    pub(crate) function: String,
    pub(crate) arguments: Vec<Data>,
}

/// What a call gave back.
#[derive(Debug, PartialEq)]
pub(crate) enum Returned {
    Value(Data),
    /// The value is past the limits of [`Data`], or holds itself.
    TooLarge,
    /// The run ended before the function did.
    Never,
}

impl Returned {
    pub(super) fn read(vm: &Vm, result: Value) -> Self {
        Data::read(vm, result).map_or(Self::TooLarge, Self::Value)
    }
}

/// An observer that keeps only the function's result.
struct ResultKeeper<'a> {
    returned: Returned,
    token: &'a ProgressToken,
}

impl Observer for ResultKeeper<'_> {
    fn step(&mut self, _: Step, _: u64) {}

    fn print(&mut self, _: String) {}

    fn first_drone_finished(&mut self, vm: &Vm, result: Value) {
        self.returned = Returned::read(vm, result);
    }

    fn between_turns(&mut self) -> ControlFlow<()> {
        if self.token.should_stop() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Call {
    /// The seed of a called function's random numbers, where no other is asked for.
    pub(crate) const SEED: Seed = Seed(2048);

    /// Returns the field under a function that is called. Every run needs one, even if it never
    /// flies.
    pub(crate) fn field() -> Field {
        Field::from_fn(Extent::clamped(1, 1), |_| Size::default())
    }

    /// Returns the call as a run makes it, but without its written form.
    pub(super) fn to_start(&self) -> StartCall {
        // Only a key that no dict could have held fails to be built. The call then lacks its
        // arguments, and the run says so.
        let arguments = Data::List(self.arguments.clone()).detach().unwrap_or_default();
        StartCall {
            name: self.function.clone(),
            written: String::new(),
            arguments: Arc::new(arguments),
            made_from: None,
        }
    }
}

impl StartCall {
    /// Makes the start for `call`, with a written form to show.
    pub(in crate::script) fn written_from(call: &Call) -> Self {
        Self { written: call.to_string(), made_from: Some(call.clone()), ..call.to_start() }
    }
}

impl std::fmt::Display for Call {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(formatter, "{}({})", self.function, with_commas(&self.arguments))
    }
}

impl Program {
    /// Returns this program, set to make `call` once its main file has run.
    pub(crate) fn calling(&self, call: &Call) -> Self {
        let call = StartCall::written_from(call);
        let has_slide = self.start().has_slide;
        self.starting(Start { call: Some(call), has_slide, ..Start::default() })
    }

    /// Makes `call`, and returns its arguments as the function left them. Returns `None` if it does
    /// not come to an end.
    pub(crate) fn arguments_after(
        &self,
        call: &Call,
        steps: i64,
        token: &ProgressToken,
    ) -> Option<Vec<Data>> {
        // A function may assign to its parameters, so a caller of our own holds on to the arguments.
        let names = with_commas((0..call.arguments.len()).map(|place| format!("given{place}")));
        let function = &call.function;
        let caller = format!(
            "import {CALLED_MODULE}\ndef call({names}):\n  {CALLED_MODULE}.{function}({names})\n  return [{names}]"
        );
        let (main, imports) = self.sources().split_first()?;
        let mut files =
            BTreeMap::from_iter(imports.iter().map(|file| (file.name.clone(), file.text.clone())));
        files.insert(format!("{CALLED_MODULE}.py"), main.text.clone());
        let caller = Self::with_imports("", &caller, &files).ok()?;
        let call = Call { function: "call".into(), arguments: call.arguments.clone() };
        match caller.call(&call, Call::SEED, steps, token).0 {
            Returned::Value(Data::List(arguments)) => Some(arguments),
            _ => None,
        }
    }

    /// Makes `call` within so many `steps` of computing, or until `token` is cancelled.
    pub(crate) fn call(
        &self,
        call: &Call,
        seed: Seed,
        steps: i64,
        token: &ProgressToken,
    ) -> (Returned, RunResult) {
        let mut keeper = ResultKeeper { returned: Returned::Never, token };
        let scenario = Scenario::Sort(Call::field());
        let outcome =
            run(&self.calling(call), &scenario, seed, Limit::FewerSteps(steps), &mut keeper);
        (keeper.returned, outcome)
    }
}
