//! The instructions of the interpreter's fast path.

use super::{Address, CallRoute, Comparison, NameId, Slot, SlotRange};

/// The commonest case of an op, such as `+` on two numbers, decoded ahead of time. It does just
/// what the op at its address does, at the same cost, or else leaves the work to that op.
///
/// Some also cover the ops that follow, and skip the temporaries between them. Those ops have fast
/// ops of their own, so a jump may still land there.
#[derive(Clone, Copy, Debug)]
#[rustfmt::skip]
pub(in crate::script) enum FastOp {
    /// The op at this address has no fast form.
    None,
    Tick,
    Copy { to: Slot, from: Slot },
    ReadCell { to: Slot, cell: Slot },

    /// `extends` says that it is `+=`.
    Add { to: Slot, left: Slot, right: Slot, extends: bool },
    Subtract { to: Slot, left: Slot, right: Slot },
    Multiply { to: Slot, left: Slot, right: Slot },
    Divide { to: Slot, left: Slot, right: Slot },
    FloorDivide { to: Slot, left: Slot, right: Slot },
    Remainder { to: Slot, left: Slot, right: Slot },
    Compare { test: NumberTest, to: Slot, left: Slot, right: Slot },
    AddLiteral { to: Slot, left: Slot, right: f64 },
    MultiplyLiteral { to: Slot, left: Slot, right: f64 },
    FloorDivideLiteral { to: Slot, left: Slot, right: f64 },
    RemainderLiteral { to: Slot, left: Slot, right: f64 },

    Jump { target: Address },
    JumpIf { value: Slot, is: bool, ticks: u16, target: Address },
    JumpIfCompare { test: NumberTest, left: Slot, right: Slot, ticks: u16, target: Address },
    JumpIfLiteral { test: NumberTest, left: Slot, right: f64, ticks: u16, target: Address },
    /// Covers what [`Self::Length`] does, and a jump that compares `left` with the result.
    JumpIfLength { test: NumberTest, left: Slot, to: Slot, callee: Slot, of: Slot, ticks: u16, target: Address },
    JumpIfIn { key: Slot, of: Slot, is: bool, ticks: u16, target: Address },
    StartLoop { state: Slot },
    NextItem { to: Slot, state: Slot, target: Address },

    Tuple { to: Slot, items: SlotRange },
    EmptyList { to: Slot },
    /// `of[start:end]`, with no step. Covers the three copies into its bounds, and the slice.
    Slice { to: Slot, of: Slot, start: Slot, end: Slot },
    Unpack { to: SlotRange, from: Slot },
    /// Covers the unpacking of two items, and the copy of each to its variable.
    UnpackPair { to: [Slot; 2], from: Slot },
    Item { to: Slot, of: Slot, key: Slot },
    /// An [`Self::AddLiteral`] whose result is the next op's index, as in `xs[i + 1]`.
    Offset { to: Slot, left: Slot, right: f64 },
    SetItem { of: Slot, key: Slot, from: Slot },
    /// Covers a copy of the argument, and the call of `len`.
    Length { to: Slot, callee: Slot, of: Slot },
    /// A call of `append`, whose item is in the slot after `list`.
    Append { to: Slot, callee: Slot, list: Slot },

    Call { to: Slot, callee: Slot, arguments: SlotRange, name: NameId, route: CallRoute },
    Return { from: Slot },
    /// Covers a comparison, and the return of its result.
    ReturnCompare { test: NumberTest, left: Slot, right: Slot },
}

/// A comparison of two numbers, stored as a bit for each of the four ways that they can compare.
/// Testing it takes no branch.
#[derive(Clone, Copy, Debug)]
pub(in crate::script) struct NumberTest(u8);

impl NumberTest {
    const UNORDERED: u8 = 1 << 0;
    const GREATER: u8 = 1 << 1;
    const LESS: u8 = 1 << 2;
    const EQUAL: u8 = 1 << 3;

    /// Makes the test that holds when `test` gives `is`. Returns `None` for `in` and `not in`.
    pub(in crate::script) fn of(test: Comparison, is: bool) -> Option<Self> {
        let holding = match test {
            Comparison::Equal => Self::EQUAL,
            Comparison::NotEqual => Self::LESS | Self::GREATER | Self::UNORDERED,
            Comparison::Less => Self::LESS,
            Comparison::AtMost => Self::LESS | Self::EQUAL,
            Comparison::Greater => Self::GREATER,
            Comparison::AtLeast => Self::GREATER | Self::EQUAL,
            Comparison::In | Comparison::NotIn => return None,
        };
        Some(Self(if is { holding } else { !holding }))
    }

    #[inline(always)]
    pub(in crate::script) fn holds(self, left: f64, right: f64) -> bool {
        // This is the position of the outcome's bit: 0 if unordered, up to 3 if equal.
        let outcome = u32::from(left >= right) + 2 * u32::from(left <= right);
        u32::from(self.0) & (1 << outcome) != 0
    }
}
