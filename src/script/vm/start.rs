//! Passes values into a VM at its start, and out of one that starts another run.

use super::{HEAP_BYTES_PER_INDEX_BYTE, Pause, Vm};
use crate::script::{
    FileId,
    code::{Code, MODULE_NAME, NameId, Op, Slot},
    limits,
    start::{Start, StartCall},
    value::{DetachedValue, Fallible, Heap, List, Value},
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
        if !code.ops.iter().all(builds_literal) {
            return None;
        }
        let mut vm = Self::first(code, main);
        vm.usage.fuel = limits::STEPS;
        let Pause::Done(_) = vm.resume(false) else { return None };
        let value = vm.peek(code.main_global(name)?);
        if value.is_callable() {
            return None;
        }
        vm.export(value).ok().flatten()
    }

    /// Copies a value for another program. `None` if part of it means something only in this one.
    pub(in crate::script) fn export(&mut self, value: Value) -> Fallible<Option<DetachedValue>> {
        let mut heap = Heap::default();
        let mut roots = [value];
        self.heap.copy_to(&mut heap, &mut roots);
        self.charge_bytes(
            self.heap.bytes() / HEAP_BYTES_PER_INDEX_BYTE + EXPORT_FACTOR * heap.bytes(),
        )?;
        let is_tied =
            |value| matches!(value, Value::Function(..) | Value::Module(_) | Value::Drone(_));
        let is_portable = !heap.values().chain(roots).any(is_tied);
        Ok(is_portable.then(|| DetachedValue { heap, value: roots[0] }))
    }

    /// Copies a value of the program's start into this heap, without charging for it.
    fn copy_in(&mut self, detached: &DetachedValue) -> Value {
        let mut roots = [detached.value];
        detached.heap.clone().copy_to(&mut self.heap, &mut roots);
        roots[0]
    }

    /// Sets the main file's globals, before it runs.
    pub(in crate::script) fn prepare(&mut self, start: &Start) {
        if start.has_slide {
            self.provide_slide();
        }
        for setting in &start.sets {
            let value = self.copy_in(&setting.value);
            self.set_global(&setting.name, value);
        }
        if let Some(globals) = &start.globals {
            let globals = self.copy_in(globals);
            for (name, value) in self.entries(globals).unwrap_or_default() {
                let name = self.text(name).unwrap_or_default().to_owned();
                self.set_global(&name, value);
            }
        }
        // The file runs as an import would, so its `if __name__ == "__main__":` part is left out.
        if start.call.is_some() {
            let name = self.new_text(self.code.source(FileId::MAIN).module_name());
            self.set_global(MODULE_NAME, name);
        }
    }

    /// Sets a global of the main file, unless the file never mentions it.
    fn set_global(&mut self, name: &str, value: Value) {
        if let Some(slot) = self.code.main_global(name) {
            self.set(slot, value);
        }
    }

    /// Enters a function once the main file has run. Returns false if there is none of that name.
    pub(in crate::script) fn begin_call(&mut self, call: &StartCall) -> Fallible<bool> {
        let function = self.code.main_global(&call.name).map(|slot| self.peek(slot));
        let Some(function @ Value::Function(..)) = function else { return Ok(false) };
        let arguments = self.copy_in(&call.arguments);
        let first = self.code.statics.len();
        let arguments = self.items(arguments)?;
        self.slots.truncate(first);
        self.slots.extend(&arguments);
        self.start_task(function, first, arguments.len())?;
        Ok(true)
    }

    /// Returns the contents of a string, or `None` for any other value.
    pub(in crate::script) fn text(&self, value: Value) -> Option<&str> {
        if let Value::Text(text) = value { Some(&self.heap[text]) } else { None }
    }

    /// Returns a dict's keys and values.
    pub(in crate::script) fn entries(&self, value: Value) -> Option<Vec<(Value, Value)>> {
        if let Value::Dict(id) = value { Some(self.heap[id].pairs().collect()) } else { None }
    }

    /// Returns a collection's items.
    pub(in crate::script) fn items_if_collection(
        &mut self,
        value: Value,
    ) -> Fallible<Option<List>> {
        if self.heap.length(value).is_none() {
            return Ok(None);
        }
        self.items(value).map(Some)
    }

    /// Makes a dict for a built-in's result, and charges steps but no ticks for it.
    pub(in crate::script) fn new_dict(
        &mut self,
        pairs: impl IntoIterator<Item = (Value, Value)>,
    ) -> Fallible<Value> {
        self.slow_path(|vm| vm.new_table(pairs).map(Value::Dict))
    }
}
