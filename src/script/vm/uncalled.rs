//! Catches a function that is used without its `()`, as in `while get_pos_y != 2`.

use super::Vm;
use crate::{
    message::{Message, message},
    script::{
        builtin::Builtin,
        code::Slot,
        value::{Fallible, Fault, Value, Word},
    },
};

impl Vm<'_> {
    /// Says how to call the first of `values` that is a function, if one is.
    #[cold]
    pub(super) fn advice_to_call(&self, values: &[Word]) -> Option<Message> {
        let &function = values.iter().find(|word| word.value().is_callable())?;
        Some(self.not_called_message(function))
    }

    /// Says that a function needs its `()`.
    pub(super) fn not_called_message(&self, function: Word) -> Message {
        message!("fault-not-called", name = self.preview(function))
    }

    /// Refuses `==` or `!=` where the function's result was plainly meant. A variable that may
    /// hold a function can still be tested, as in `task != None` and `task == harvest`.
    pub(super) fn check_called(&self, function: Slot, other: Slot) -> Fallible<()> {
        let value = self.slots.peek(function).value();
        if !value.is_callable() || self.slots.peek(other).value().is_callable() {
            return Ok(());
        }
        let is_number = self.slots.peek(other).number().is_some();
        let is_mistake = if self.is_own_name(function) {
            is_number || self.is_unchanged(other)
        } else {
            is_number && matches!(value, Value::Builtin(Builtin::Sense(_)))
        };
        if is_mistake {
            Err(Fault::from_message(|| self.not_called_message(value.word())))
        } else {
            Ok(())
        }
    }

    /// Whether the slot is the global that bears the name of the function in it.
    fn is_own_name(&self, slot: Slot) -> bool {
        match self.slots.peek(slot).value() {
            Value::Function(routine, _) => {
                self.global(self.location().file, self.code.routine(routine).name) == Some(slot)
            }
            _ => self.is_unchanged(slot),
        }
    }

    /// Whether the slot holds a literal, or a predefined name's own value.
    fn is_unchanged(&self, slot: Slot) -> bool {
        self.code.slots[slot.index()] == self.slots.peek(slot)
    }
}
