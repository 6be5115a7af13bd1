//! Gives a routine's frame its place among the slots, once its size is known.

use super::Linker;
use crate::script::{
    code::{Address, Branch, Call, Condition, LoopStep, Op, Operands, Slot},
    value::Word,
};

impl Linker<'_> {
    /// Adds a frame for the routine that starts at `entry` and has just ended, and points the routine's
    /// ops at it. Returns its first slot. The routines inside it have their places already.
    pub(super) fn place_frame(&mut self, entry: Address, size: usize) -> Slot {
        let code = &mut self.code;
        let frame = Slot::at(code.slots.len());
        code.slots.resize(code.slots.len() + size, Word::UNSET);
        for op in &mut self.ops[entry as usize..] {
            slots_of(op).into_iter().for_each(|slot| slot.place(frame));
        }
        // A read that has `entry` as its next op cannot be the enclosing routine's, since a jump over
        // this one lies between them.
        let own_reads = code.reads.iter_mut().rev().take_while(|read| read.before >= entry);
        own_reads.for_each(|read| read.slot.place(frame));
        frame
    }
}

/// Returns every slot that an op names.
fn slots_of(op: &mut Op) -> Vec<&mut Slot> {
    match op {
        Op::Tick { .. }
        | Op::Jump { .. }
        | Op::ImportAll { .. }
        | Op::Fail { .. }
        | Op::Warning { .. } => vec![],
        Op::JumpIf(Condition { value: one, .. })
        | Op::JumpIfSet { parameter: one, .. }
        | Op::StartLoop { state: one }
        | Op::Share { local: one } => vec![one],
        Op::Copy { to, from } | Op::Unary { to, from, .. } => vec![to, from],
        Op::Add(operands)
        | Op::Extend(operands)
        | Op::Subtract(operands)
        | Op::Multiply(operands)
        | Op::Divide(operands)
        | Op::FloorDivide(operands)
        | Op::Remainder(operands)
        | Op::Power(operands)
        | Op::Compare(_, operands) => {
            let Operands { to, left, right } = operands;
            vec![to, left, right]
        }
        Op::JumpIfEqual(branch)
        | Op::JumpIfLess(branch)
        | Op::JumpIfAtMost(branch)
        | Op::JumpIfGreater(branch)
        | Op::JumpIfAtLeast(branch)
        | Op::JumpIfIn(branch) => {
            let Branch { left, right, .. } = branch;
            vec![left, right]
        }
        Op::NextItem(LoopStep { to, collection, cursor, .. }) => vec![to, collection, cursor],
        Op::Tuple { to, items } | Op::Build { to, items, .. } => {
            items.iter_mut().chain([to]).collect()
        }
        Op::Unpack { to, from } => to.iter_mut().chain([from]).collect(),
        Op::Item { to, of, key } | Op::Field { to, of, key } => vec![to, of, key],
        Op::SetItem { of, key, from } | Op::SetField { of, key, from } => vec![of, key, from],
        Op::Slice { to, of, bounds } => bounds.iter_mut().chain([to, of]).collect(),
        Op::ReadCell { to, cell } => vec![to, cell],
        Op::WriteCell { cell, from } => vec![cell, from],
        Op::Define { to, cells, .. } => cells.iter_mut().chain([to]).collect(),
        Op::Call(call) | Op::CallLibrary(_, call) | Op::CallOutside(_, call) => {
            slots_of_call(call).collect()
        }
        Op::CallLen { to, of, callee, call } | Op::CallPop { to, list: of, callee, call } => {
            slots_of_call(call).chain([to, of, callee]).collect()
        }
        Op::CallAppend { list, item, callee, call } => {
            slots_of_call(call).chain([list, item, callee]).collect()
        }
        Op::Return { from, frame } => vec![from, frame],
        Op::Import { to, caller, .. } => vec![to, &mut caller.frame],
        Op::Member { to, of, .. } => vec![to, of],
        Op::Attribute { to, of, function, .. } => vec![to, of, function],
        Op::SetMember { of, from, .. } => vec![of, from],
    }
}

fn slots_of_call(call: &mut Call) -> impl Iterator<Item = &mut Slot> {
    let Call { to, callee, arguments, caller, .. } = call;
    arguments.iter_mut().chain([to, callee, &mut caller.frame])
}
