//! The interpreter's main loop, which can run any op on any values.
//!
//! Unless it goes line by line, it takes the fast path wherever an op has a fast op.

use super::{Pause, SLOW_PATH_STEPS, TUPLE_ITEM_STEPS, Vm, modules::MODULE_MEMBER_STEPS};
use crate::script::{
    builtin::{Builtin, Library},
    code::{Address, CallRoute, Code, Comparison, FastOp, Op, Operator, Slot, SlotRange},
    limits,
    value::{Fallible, Fault, Value},
};

impl Vm<'_> {
    /// Runs until the next pause. With `line_by_line`, it also pauses before each line.
    pub(crate) fn resume(&mut self, line_by_line: bool) -> Pause {
        self.execute(line_by_line).unwrap_or_else(Pause::Failed)
    }

    /// Runs ops until one pauses or fails. The common ones are handled in this loop itself.
    fn execute(&mut self, line_by_line: bool) -> Fallible<Pause> {
        let Code { ops, fast_ops, locations, .. } = self.code;
        let mut next = self.frame.address;
        loop {
            self.frame.address = next;
            if !line_by_line && !matches!(fast_ops[next], FastOp::None) {
                self.take_fast_path();
                next = self.frame.address;
            }
            let op = &ops[next];
            self.usage.fuel -= 1;
            if self.usage.fuel < 0 {
                return Ok(Pause::OutOfFuel);
            }
            if line_by_line {
                // The op that paused is reached again on resuming, and must then run.
                self.line_announced = locations[next].starts_line && !self.line_announced;
                if self.line_announced {
                    return Ok(Pause::Line);
                }
            }
            next += 1;
            let mut jump_if = |taken: bool, target: Address| {
                if taken {
                    next = target as usize;
                }
            };
            match *op {
                Op::Tick => self.usage.add_ticks(1),
                Op::Copy { to, from } => self.set(to, self.get(from)?),
                Op::Binary { operator, to, left, right } => {
                    if let Some((left, right)) = self.numbers(left, right) {
                        let number = operator.apply(left, right, &mut self.usage)?;
                        self.set(to, Value::Number(number));
                    } else if let (
                        Operator::Add | Operator::Extend,
                        Value::Text(left),
                        Value::Text(right),
                    ) = (operator, self.peek(left), self.peek(right))
                    {
                        let joined = self.join_texts(left, right)?;
                        self.set(to, Value::Text(joined));
                    } else {
                        let left = self.get(left)?;
                        let right = self.get(right)?;
                        self.assign(to, |vm| vm.combine(operator, left, right, to))?;
                    }
                }
                Op::Compare { test, to, left, right } => {
                    let holds = self.test(test, left, right)?;
                    self.set(to, Value::Bool(holds));
                }
                Op::Jump { target } => jump_if(true, target),
                Op::JumpIf { value, is, ticks, target } => {
                    self.usage.add_ticks(ticks.into());
                    let truth = self.truth(self.get(value)?)?;
                    jump_if(truth == is, target);
                }
                Op::JumpIfCompare { test, left, right, is, ticks, target } => {
                    self.usage.add_ticks(ticks.into());
                    jump_if(self.test(test, left, right)? == is, target);
                }
                Op::JumpIfSet { parameter, target } => {
                    jump_if(self.peek(parameter) != Value::Unset, target);
                }
                Op::NextItem { to, state, target } => jump_if(self.next_item(to, state)?, target),
                Op::Item { to, of, key } => match self.plain_index(key) {
                    Some(index)
                        if let Value::List(id) = self.peek(of)
                            && let Some(&item) = self.heap[id].get(index) =>
                    {
                        self.usage.add_ticks(1);
                        self.set(to, item);
                    }
                    Some(index)
                        if let Value::Tuple(tuple) = self.peek(of)
                            && let Some(&item) = self.heap[tuple].get(index) =>
                    {
                        self.usage.add_ticks(1);
                        self.set(to, item);
                    }
                    _ => {
                        self.usage.add_steps(SLOW_PATH_STEPS)?;
                        let item = self.item(self.get(of)?, self.get(key)?)?;
                        self.set(to, item);
                    }
                },
                Op::SetItem { of, key, from } => {
                    let value = self.get(from)?;
                    match (self.peek(of), self.plain_index(key)) {
                        (Value::List(id), Some(index)) if index < self.heap[id].len() => {
                            self.usage.add_ticks(1);
                            self.heap[id][index] = value;
                        }
                        _ => {
                            let of = self.get(of)?;
                            let key = self.get(key)?;
                            self.slow_path(|vm| vm.set_item(of, key, value))?;
                        }
                    }
                }
                Op::ReadCell { to, cell } => self.set(to, self.through_cell(self.peek(cell))),
                Op::Tuple { to, items } => {
                    let first = items.first.index(self.frame.base);
                    let items = &self.slots[first..][..items.count as usize];
                    self.usage.fuel -= (TUPLE_ITEM_STEPS * items.len()) as i64;
                    self.usage.add_ticks(1);
                    let tuple = self.heap.add_tuple(items.iter().copied());
                    self.set(to, Value::Tuple(tuple));
                }
                Op::Build { kind, to, items } => self.assign(to, |vm| vm.build(kind, items))?,
                Op::Unpack { to, from } => self.unpack(self.get(from)?, to)?,
                Op::StartLoop { state } => self.start_loop(state)?,
                Op::Return { from } => {
                    let result = self.get(from)?;
                    let Some((caller, to)) = self.callers.pop() else {
                        return Ok(Pause::Done(result));
                    };
                    self.frame = caller;
                    self.set(to, result);
                    next = caller.address + 1;
                    if line_by_line && !locations[next].starts_line {
                        self.frame.address = next;
                        return Ok(Pause::Returned);
                    }
                }
                Op::Call { to, callee, arguments, name, route } => {
                    if route == CallRoute::Builtin && self.try_fast_call(callee, arguments, to) {
                        continue;
                    }
                    match self.call(self.get(callee)?, arguments, name, route, to)? {
                        Some(request) => return Ok(Pause::Request(request)),
                        None => next = self.frame.address,
                    }
                }
                Op::CallMethod { to, callee, arguments, name, route, indirect } => {
                    if route == CallRoute::Builtin && self.try_fast_call(callee, arguments, to) {
                        continue;
                    }
                    match self.call_method(callee, arguments, name, route, indirect, to)? {
                        Some(request) => return Ok(Pause::Request(request)),
                        None => next = self.frame.address,
                    }
                }
                Op::Import { file, frame } => {
                    self.import(file, frame)?;
                    next = self.frame.address;
                }
                ref other => self.slow_path(|vm| vm.execute_rare(other))?,
            }
        }
    }

    /// Runs one of the ops that are kept out of the main loop, to keep that small.
    fn execute_rare(&mut self, op: &Op) -> Fallible<()> {
        let (to, value) = match *op {
            Op::Unary { operator, to, from } => (to, self.unary(operator, self.get(from)?)?),
            Op::Slice { to, of, bounds } => (to, self.slice(self.get(of)?, bounds)?),
            Op::Share { local } => (local, Value::Cell(self.heap.add(vec![self.peek(local)]))),
            Op::Define { to, routine } => (to, self.define(routine)),
            Op::Member { to, of, name } => (to, self.member(self.get(of)?, name)?),
            Op::Attribute { to, of, name, function } => match self.get(of)? {
                of @ (Value::Module(_) | Value::Group(_)) => (to, self.member(of, name)?),
                of => (to, self.bind(of, name, function)?),
            },
            Op::Warning { kind } => {
                self.warn(kind);
                return Ok(());
            }
            Op::SetMember { of, name, from, ticks } => {
                self.usage.add_ticks(ticks.into());
                self.usage.add_steps(MODULE_MEMBER_STEPS)?;
                (self.member_slot(self.get(of)?, name)?, self.get(from)?)
            }
            Op::WriteCell { cell, from } => {
                if let Value::Cell(id) = self.peek(cell) {
                    self.heap[id][0] = self.get(from)?;
                }
                return Ok(());
            }
            Op::ImportAll { from, into } => return self.import_all(from, into),
            Op::Fail { reason } => {
                return Err(Fault::from_message(|| self.code.failures[reason as usize].clone()));
            }
            // `execute` runs all the others itself.
            _ => return Ok(()),
        };
        self.set(to, value);
        Ok(())
    }

    /// Does slower work out of line, and charges for the memory that it takes.
    #[inline(never)]
    pub(super) fn slow_path<T>(
        &mut self,
        work: impl FnOnce(&mut Self) -> Fallible<T>,
    ) -> Fallible<T> {
        let before = self.heap.bytes();
        let result = work(self)?;
        self.usage.add_steps(SLOW_PATH_STEPS)?;
        self.charge_bytes(self.heap.bytes().saturating_sub(before))?;
        Ok(result)
    }

    /// Does `work` through [`Self::slow_path`], and writes its result to `to`.
    #[inline(always)]
    pub(super) fn assign(
        &mut self,
        to: Slot,
        work: impl FnOnce(&mut Self) -> Fallible<Value>,
    ) -> Fallible<()> {
        self.slow_path(|vm| work(vm).map(|value| vm.set(to, value)))
    }

    /// Returns the values of two slots, if both are numbers.
    #[inline(always)]
    fn numbers(&self, left: Slot, right: Slot) -> Option<(f64, f64)> {
        match (self.peek(left), self.peek(right)) {
            (Value::Number(left), Value::Number(right)) => Some((left, right)),
            _ => None,
        }
    }

    /// Compares the values of two slots, and charges for it.
    #[inline(always)]
    fn test(&mut self, test: Comparison, left: Slot, right: Slot) -> Fallible<bool> {
        if let Some(holds) = self.numbers(left, right).and_then(|(a, b)| test.on_numbers(a, b)) {
            self.usage.add_ticks(1);
            return Ok(holds);
        }
        if let (Value::Measured(a), Value::Measured(b)) = (self.peek(left), self.peek(right))
            && let Some(holds) = test.on_numbers(a.into(), b.into())
        {
            self.usage.add_ticks(1);
            self.usage.comparisons += 1;
            return Ok(holds);
        }
        self.usage.add_steps(SLOW_PATH_STEPS)?;
        let left_value = self.get(left)?;
        let right_value = self.get(right)?;
        if (left_value.is_callable() || right_value.is_callable())
            && matches!(test, Comparison::Equal | Comparison::NotEqual)
        {
            self.check_called(left, right)?;
            self.check_called(right, left)?;
        }
        self.compare(test, left_value, right_value)
    }

    /// Returns the key as an index, if it is a number that is not negative.
    #[inline(always)]
    fn plain_index(&self, key: Slot) -> Option<usize> {
        let Value::Number(index @ 0.0..) = self.peek(key) else { return None };
        Some(index as u32 as usize)
    }

    /// Serves `len` of a list, and `append` with spare capacity, without the checks of a full call.
    /// Returns false for any other call.
    #[inline(always)]
    fn try_fast_call(&mut self, callee: Slot, arguments: SlotRange, to: Slot) -> bool {
        let Value::Builtin(Builtin::Library(function)) = self.peek(callee) else { return false };
        let first = arguments.first.index(self.frame.base);
        let result = match (function, &self.slots[first..][..arguments.count as usize]) {
            (Library::Len, &[Value::List(id)]) => self.heap[id].len().into(),
            (Library::Append, &[Value::List(id), item])
                if self.heap[id].len() < self.heap[id].capacity().min(limits::LENGTH) =>
            {
                self.heap[id].push(item);
                Value::None
            }
            _ => return false,
        };
        self.usage.add_ticks(1);
        self.set(to, result);
        true
    }
}
