//! Notes each call of a script's own functions, so that its search can be drawn.

use super::{Call, Limit, Observer, run};
use crate::{
    farm::{DroneId, Step},
    progress::ProgressToken,
    script::{Data, Program, Scenario, code::NameId, vm::Vm},
};
use std::{collections::HashMap, ops::ControlFlow};

/// No more calls than this are noted.
const MOST_CALLS: usize = 200_000;

/// One call of a function that calls itself.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct NestedCall<T> {
    /// How many calls of the same function lie under this one.
    pub(crate) depth: usize,
    pub(crate) argument: T,
}

/// An observer that notes the calls which are given a certain kind of argument.
struct CallLog<'a, T> {
    read_argument: &'a dyn Fn(&Data) -> Option<T>,
    /// The function of each call in progress, the outermost first. It is `None` until the call has
    /// run a line.
    stack: Vec<Option<NameId>>,
    calls: HashMap<NameId, Vec<NestedCall<T>>>,
    count: usize,
    token: &'a ProgressToken,
}

impl<T> Observer for CallLog<'_, T> {
    fn wants_lines(&self) -> bool {
        true
    }

    fn line(&mut self, _: DroneId, vm: &Vm) {
        if vm.is_at_top_level() {
            // The call that the program starts with takes the top level's place.
            self.stack.truncate(vm.depth());
            return;
        }
        self.stack.resize(vm.depth() + 1, None);
        let function = vm.function();
        let is_first_line = self.stack[vm.depth()].replace(function).is_none();
        if is_first_line
            && let Some(argument) =
                vm.locals().find_map(|(_, value)| (self.read_argument)(&Data::read(vm, value)?))
        {
            let depth =
                self.stack[..vm.depth()].iter().filter(|&&caller| caller == Some(function)).count();
            self.calls.entry(function).or_default().push(NestedCall { depth, argument });
            self.count += 1;
        }
    }

    fn returned(&mut self, _: DroneId, vm: &Vm) {
        self.stack.truncate(vm.depth() + 1);
    }

    fn step(&mut self, _: Step, _: u64) {}

    fn print(&mut self, _: String) {}

    fn between_turns(&mut self) -> ControlFlow<()> {
        let stops = self.count >= MOST_CALLS || self.token.should_stop();
        if stops { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

impl Program {
    /// Makes `call`, and returns the calls of the function that recursed deepest, in their order.
    /// Only calls with an argument that `read_argument` can read are counted. If the script tried
    /// that function earlier too, only the last outermost call and those under it are returned.
    pub(crate) fn deepest_recursion<T>(
        &self,
        call: &Call,
        read_argument: &dyn Fn(&Data) -> Option<T>,
        token: &ProgressToken,
    ) -> Vec<NestedCall<T>> {
        let mut log =
            CallLog { read_argument, stack: Vec::new(), calls: HashMap::new(), count: 0, token };
        run(
            &self.calling(call),
            &Scenario::Sort(Call::field()),
            Call::SEED,
            Limit::Steps,
            &mut log,
        );
        let reach =
            |calls: &Vec<NestedCall<T>>| (calls.iter().map(|call| call.depth).max(), calls.len());
        let mut calls = log.calls.into_values().max_by_key(reach).unwrap_or_default();
        let last_outermost = calls.iter().rposition(|call| call.depth == 0).unwrap_or_default();
        calls.split_off(last_outermost)
    }
}
