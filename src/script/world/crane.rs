//! The built-ins of the crane, which compares or exchanges any two cells.

use super::{ACTION_TICKS, Answer, BuiltinCall, World};
use crate::{
    farm::{Cell, Command, Reach},
    script::{
        builtin::{Builtin, Crane},
        value::{Fallible, Value, fault},
    },
};

impl World {
    /// Refuses a drone's function if a crane sorts the field.
    #[inline]
    pub(crate) fn check_reach(&self, builtin: Builtin) -> Fallible<()> {
        if self.reach == Reach::Anywhere && Builtin::OF_THE_DRONE.contains(&builtin) {
            return Err(fault!("fault-needs-drone", function = builtin.name()));
        }
        Ok(())
    }

    /// Serves `compare` or `exchange`. One that cannot be done costs a game tick, as a failed swap
    /// does.
    pub(crate) fn work_crane(&mut self, function: Crane, call: &BuiltinCall) -> Fallible<Answer> {
        if self.reach != Reach::Anywhere {
            return Err(fault!("fault-needs-crane", function = call.request.builtin.name()));
        }
        let cells = [self.cell_argument(call, 0)?, self.cell_argument(call, 1)?];
        Ok(match function {
            Crane::Compare if self.command(call.drone, Command::Compare(cells)) => {
                let [one, other] = cells.map(|cell| self.farm.cactus(cell).map(|it| it.size));
                (Value::Number(f64::from(one.cmp(&other) as i8)), ACTION_TICKS)
            }
            Crane::Compare => (Value::None, 1),
            Crane::Exchange if self.command(call.drone, Command::Exchange(cells)) => {
                if cells[0] != cells[1] {
                    self.plots.swap(cells, &self.farm, self.clock);
                }
                (Value::Bool(true), ACTION_TICKS)
            }
            Crane::Exchange => (Value::Bool(false), 1),
        })
    }

    /// Reads an argument that names a cell: a pair `(x, y)`, or only the x of a cell in the bottom row.
    fn cell_argument(&self, call: &BuiltinCall, index: usize) -> Fallible<Cell> {
        let given = call.vm.arguments()[index];
        let place = match call.vm.heap.sequence(given.word()) {
            Some(&[x, y]) => x.number().zip(y.number()),
            _ => given.number().zip(Some(0.0)),
        };
        let (x, y) = place
            .ok_or_else(|| call.vm.wrong_argument(call.request.builtin, "wanted-cell", given))?;
        let extent = self.farm.extent();
        let is_within =
            |place: f64, side: u8| place.fract() == 0.0 && (0.0..f64::from(side)).contains(&place);
        if !is_within(x, extent.width()) || !is_within(y, extent.height()) {
            let given = call.vm.preview(given);
            let east = extent.width() - 1;
            let north = extent.height() - 1;
            return Err(fault!("fault-no-such-cell", given, east, north));
        }
        Ok(Cell { x: x as u8, y: y as u8 })
    }
}
