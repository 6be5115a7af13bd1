//! Passes values into a VM at its start, and out of one that starts another run.

use super::{Pause, Vm, memory::HEAP_BYTES_PER_INDEX_BYTE};
use crate::script::{
    FileId,
    code::{Code, MODULE_NAME, NameId, Op, Slot},
    limits,
    start::{Start, StartCall},
    value::{DetachedValue, Fallible, Value, Word},
};

/// Exporting values is charged as filling their memory this many times.
const EXPORT_FACTOR: usize = 4;

impl Code {
    /// Returns the slot of a global that the main file mentions.
    pub(in crate::script) fn main_global(&self, name: &str) -> Option<Slot> {
        let name = NameId(self.names.get_index_of(name)? as u32);
        self.module(FileId::MAIN).globals.get(&name).copied()
    }
}

impl<'c> Vm<'c> {
    /// Returns what `code` assigns to `name`, if the code only builds a literal value.
    pub(in crate::script) fn literal(code: &'c Code, name: &str) -> Option<DetachedValue> {
        use Op::{Attribute, Build, Copy, Return, Tick, Tuple, Unary, Warning};
        let builds_literal = |op: &Op| {
            matches!(
                op,
                Tick { .. } | Copy { .. } | Unary { .. } | Attribute { .. } | Warning { .. }
            ) || matches!(op, Tuple { .. } | Build { .. } | Return { .. })
        };
        let &main = code.module(FileId::MAIN).body.as_ref().ok()?;
        if !code.ops().all(builds_literal) {
            return None;
        }
        let mut vm = Self::first(code, main);
        vm.usage.fuel = limits::STEPS;
        let Pause::Done(_) = vm.resume(false) else { return None };
        let value = vm.slots.peek(code.main_global(name)?).value();
        if value.is_callable() {
            return None;
        }
        vm.export(value).ok().flatten()
    }

    /// Copies a value for another program. `None` if part of it means something only in this one.
    pub(in crate::script) fn export(&mut self, value: Value) -> Fallible<Option<DetachedValue>> {
        let copy = DetachedValue::copy_of(value.word(), &self.heap);
        self.charge_bytes(
            self.heap.bytes() / HEAP_BYTES_PER_INDEX_BYTE + EXPORT_FACTOR * copy.heap.bytes(),
        )?;
        let is_tied = |word: Word| {
            matches!(word.value(), Value::Function(..) | Value::Module(_) | Value::Drone(_))
        };
        let is_portable = !copy.heap.values().chain([copy.value]).any(is_tied);
        Ok(is_portable.then_some(copy))
    }

    /// Sets the main file's globals, before it runs. Copying their values is not charged.
    pub(in crate::script) fn prepare(&mut self, start: &Start) {
        if start.has_slide {
            self.provide_slide();
        }
        for setting in &start.sets {
            let value = setting.value.copy_to(&mut self.heap);
            self.set_global(&setting.name, value);
        }
        if let Some(globals) = &start.globals {
            let globals = globals.copy_to(&mut self.heap).value();
            for (name, value) in self.entries(globals).unwrap_or_default() {
                let name = self.text(name).unwrap_or_default();
                self.set_global(&name, value.word());
            }
        }
        // The file runs as an import would, so its `if __name__ == "__main__":` part is left out.
        if start.call.is_some() {
            let name = self.new_text(self.code.source(FileId::MAIN).module_name());
            self.set_global(MODULE_NAME, name);
        }
    }

    /// Sets a global of the main file, unless the file never mentions it.
    fn set_global(&mut self, name: &str, value: Word) {
        if let Some(slot) = self.code.main_global(name) {
            self.slots.set(slot, value);
        }
    }

    /// Enters a function once the main file has run. Returns false if there is none of that name.
    pub(in crate::script) fn begin_call(&mut self, call: &StartCall) -> Fallible<bool> {
        let function = self.code.main_global(&call.name).map(|slot| self.slots.peek(slot));
        let Some(function) = function.filter(|word| word.function().is_some()) else {
            return Ok(false);
        };
        let arguments = call.arguments.copy_to(&mut self.heap);
        let arguments = self.items(arguments)?;
        let arguments = self.heap[arguments].to_vec();
        self.start_task(function, &arguments)?;
        Ok(true)
    }

    /// Returns the contents of a string, or `None` for any other value.
    pub(in crate::script) fn text(&self, value: Value) -> Option<String> {
        let Value::Text(text) = value else { return None };
        Some(self.heap.string(&text).into_owned())
    }

    /// Returns a dict's keys and values.
    pub(in crate::script) fn entries(&self, value: Value) -> Option<Vec<(Value, Value)>> {
        let Value::Dict(id) = value else { return None };
        Some(self.heap.pairs(id).map(|(key, value)| (key.value(), value.value())).collect())
    }

    /// Returns a collection's items.
    pub(in crate::script) fn items_if_collection(
        &mut self,
        value: Value,
    ) -> Fallible<Option<Vec<Value>>> {
        if self.heap.length(value.word()).is_none() {
            return Ok(None);
        }
        let items = self.copy_items(value.word())?;
        Ok(Some(self.heap[items].iter().map(|item| item.value()).collect()))
    }

    /// Makes a dict for a built-in's result, and charges steps but no ticks for it.
    pub(in crate::script) fn new_dict(
        &mut self,
        pairs: impl IntoIterator<Item = (Value, Value)>,
    ) -> Fallible<Value> {
        let pairs =
            Vec::from_iter(pairs.into_iter().map(|(key, value)| (key.word(), value.word())));
        self.slow_path(|vm| vm.new_table(pairs.len(), |_, nth| pairs[nth]).map(Value::Dict))
    }
}
