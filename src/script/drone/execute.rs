//! The loop that carries out ops.
//!
//! What loops over numbers and lists spend their time on is done in the loop itself. Everything
//! else is a call away, which keeps the loop small enough for its state to stay in registers.

use super::{Drone, Pause};
use crate::script::{
    builtin::{Builtin, Library},
    code::{Address, Comparison, Op, Operator, Row, Slot},
    limits,
    value::{Fallible, Fault, Value},
};

/// What an op outside the loop costs beyond its own step.
const DETOUR_STEPS: usize = 3;

impl Drone<'_> {
    /// Goes on until the next pause, which with `line_by_line` is at the next line at the latest.
    pub(in crate::script) fn resume(&mut self, line_by_line: bool) -> Pause {
        let pause = if line_by_line { self.execute::<true>() } else { self.execute::<false>() };
        pause.unwrap_or_else(Pause::Failed)
    }

    fn execute<const LINE_BY_LINE: bool>(&mut self) -> Fallible<Pause> {
        let (ops, sites) = (self.code.ops.as_slice(), self.code.sites.as_slice());
        let mut next = self.frame.address;
        loop {
            let address = next;
            self.frame.address = address;
            let op = &ops[address];
            self.token.fuel -= 1;
            if self.token.fuel < 0 {
                return Ok(Pause::OutOfFuel);
            }
            if LINE_BY_LINE {
                self.line_announced = sites[address].starts_line && !self.line_announced;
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
                Op::Tick => self.token.tick(1),
                Op::Copy { to, from } => self.set(to, self.get(from)?),
                Op::Binary { operator, to, left, right } => {
                    if let Some((left, right)) = self.numbers(left, right) {
                        let number = operator.apply(left, right, &mut self.token)?;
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
                        let (left, right) = (self.get(left)?, self.get(right)?);
                        self.assign(to, |drone| drone.combine(operator, left, right))?;
                    }
                }
                Op::Compare { test, to, left, right } => {
                    let holds = self.test(test, left, right)?;
                    self.set(to, Value::Bool(holds));
                }
                Op::Jump { target } => jump_if(true, target),
                Op::JumpIf { value, is, ticks, target } => {
                    self.token.tick(ticks.into());
                    jump_if(self.truth(self.get(value)?)? == is, target);
                }
                Op::JumpIfCompare { test, left, right, is, ticks, target } => {
                    self.token.tick(ticks.into());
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
                        self.token.tick(1);
                        self.set(to, item);
                    }
                    Some(index)
                        if let Value::Tuple(tuple) = self.peek(of)
                            && let Some(&item) = self.heap[tuple].get(index) =>
                    {
                        self.token.tick(1);
                        self.set(to, item);
                    }
                    _ => {
                        self.token.work(DETOUR_STEPS)?;
                        let item = self.item(self.get(of)?, self.get(key)?)?;
                        self.set(to, item);
                    }
                },
                Op::SetItem { of, key, from } => {
                    let value = self.get(from)?;
                    match (self.peek(of), self.plain_index(key)) {
                        (Value::List(id), Some(index)) if index < self.heap[id].len() => {
                            self.token.tick(1);
                            self.heap[id][index] = value;
                        }
                        _ => {
                            let (of, key) = (self.get(of)?, self.get(key)?);
                            self.detour(|drone| drone.set_item(of, key, value))?;
                        }
                    }
                }
                Op::ReadCell { to, cell } => self.set(to, self.through_cell(self.peek(cell))),
                Op::Tuple { to, items } => {
                    let items =
                        &self.slots[items.first.index(self.frame.base)..][..items.count as usize];
                    self.token.fuel -= 2 * items.len() as i64;
                    self.token.tick(1);
                    let tuple = self.heap.add_tuple(items);
                    self.set(to, Value::Tuple(tuple));
                }
                Op::Build { kind, to, items } => {
                    self.assign(to, |drone| drone.build(kind, items))?
                }
                Op::Unpack { to, from } => self.spread(self.get(from)?, to)?,
                Op::StartLoop { state } => self.start_loop(state)?,
                Op::Return { from } => {
                    let result = self.get(from)?;
                    let Some((caller, to)) = self.callers.pop() else {
                        return Ok(Pause::Done(result));
                    };
                    self.frame = caller;
                    self.set(to, result);
                    next = caller.address + 1;
                }
                Op::Call { to, callee, arguments, name, passed } => {
                    if self.call_common(callee, arguments, to) {
                        continue;
                    }
                    let free_name = (!passed).then_some(name);
                    match self.call(self.get(callee)?, arguments, free_name, to)? {
                        Some(request) => return Ok(Pause::Request(request)),
                        None => next = self.frame.address,
                    }
                }
                Op::CallMethod { to, callee, arguments, name, passed } => {
                    if self.call_common(callee, arguments, to) {
                        continue;
                    }
                    match self.call_method(callee, arguments, name, passed, to)? {
                        Some(request) => return Ok(Pause::Request(request)),
                        None => next = self.frame.address,
                    }
                }
                Op::Import { file, frame } => {
                    self.import(file, frame)?;
                    next = self.frame.address;
                }
                ref other => self.detour(|drone| drone.execute_rare(other))?,
            }
        }
    }

    fn execute_rare(&mut self, op: &Op) -> Fallible<()> {
        let (to, value) = match *op {
            Op::Unary { operator, to, from } => (to, self.unary(operator, self.get(from)?)?),
            Op::Slice { to, of, bounds } => (to, self.slice(self.get(of)?, bounds)?),
            Op::Share { local } => (local, Value::Cell(self.heap.add(vec![self.peek(local)]))),
            Op::Define { to, routine } => (to, self.define(routine)),
            Op::Member { to, of, name, ticks } => {
                self.token.tick(ticks.into());
                (to, self.get(of).and_then(|of| self.member(of, name))?)
            }
            Op::SetMember { of, name, from, ticks } => {
                self.token.tick(ticks.into());
                self.token.work(6)?;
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
                return Err(Fault::saying(|| self.code.failures[reason as usize].clone()));
            }
            _ => return Ok(()),
        };
        self.set(to, value);
        Ok(())
    }

    /// Does slower work out of line, and charges for the memory that it takes.
    #[inline(never)]
    pub(super) fn detour<T>(&mut self, work: impl FnOnce(&mut Self) -> Fallible<T>) -> Fallible<T> {
        let before = self.heap.bytes();
        let result = work(self)?;
        self.token.work(DETOUR_STEPS)?;
        self.charge_bytes(self.heap.bytes().saturating_sub(before))?;
        Ok(result)
    }

    #[inline(always)]
    pub(super) fn assign(
        &mut self,
        to: Slot,
        work: impl FnOnce(&mut Self) -> Fallible<Value>,
    ) -> Fallible<()> {
        self.detour(|drone| work(drone).map(|value| drone.set(to, value)))
    }

    #[inline(always)]
    fn numbers(&self, left: Slot, right: Slot) -> Option<(f64, f64)> {
        match (self.peek(left), self.peek(right)) {
            (Value::Number(left), Value::Number(right)) => Some((left, right)),
            _ => None,
        }
    }

    #[inline(always)]
    fn test(&mut self, test: Comparison, left: Slot, right: Slot) -> Fallible<bool> {
        if let Some(holds) = self.numbers(left, right).and_then(|(a, b)| test.on_numbers(a, b)) {
            self.token.tick(1);
            return Ok(holds);
        }
        self.token.work(DETOUR_STEPS)?;
        self.compare(test, self.get(left)?, self.get(right)?)
    }

    /// The commonest indexing: by a number that counts from the start.
    #[inline(always)]
    fn plain_index(&self, key: Slot) -> Option<usize> {
        let Value::Number(index @ 0.0..) = self.peek(key) else { return None };
        Some(index as u32 as usize)
    }

    /// The commonest calls: `len` of a list, and `append` to one that has room. False for others.
    #[inline(always)]
    fn call_common(&mut self, callee: Slot, arguments: Row, to: Slot) -> bool {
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
        self.token.tick(1);
        self.set(to, result);
        true
    }
}
