//! Fields that a level's own code makes.

use super::MOST_CELLS;
use crate::{
    Seed,
    farm::{Extent, Field, Size},
    message::message,
    pack::{
        Flaw,
        author_code::{AuthorCode, quoted},
    },
    progress::ProgressToken,
    script::Data,
};

/// A level's compiled `generator`.
#[derive(Clone, Debug)]
pub(in crate::pack) struct Generator(AuthorCode);

impl Generator {
    pub(super) fn new(code: &str) -> Result<Self, Flaw> {
        AuthorCode::with_parameters("generator", code, "field", &[&["width", "height"]]).map(Self)
    }

    /// Asks for a field of this extent. Returns `None` if the level has none of that extent.
    pub(super) fn field(
        &self,
        extent: Extent,
        seed: Seed,
        token: &ProgressToken,
    ) -> Result<Option<Field>, Flaw> {
        let arguments = vec![extent.width().into(), extent.height().into()];
        let on_extent = |flaw: Flaw| flaw.on(extent.to_string());
        let rows = self.0.call(arguments, seed, token).map_err(on_extent)?;
        if rows == Data::None {
            return Ok(None);
        }
        let bad = || message!("pack-bad-generator", got = quoted(&rows), most = MOST_CELLS);
        read_field(&rows).map(Some).ok_or_else(|| on_extent(Flaw::new("generator", bad())))
    }
}

/// Reads a list of rows, the northmost first.
fn read_field(rows: &Data) -> Option<Field> {
    let read_row = |row: &Data| -> Option<Vec<Size>> {
        row.items()?.iter().map(|size| Size::new(size.count()?)).collect()
    };
    let rows: Vec<_> = rows.items()?.iter().rev().map(read_row).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    let extent = Extent::new(width, rows.len()).ok()?;
    let is_fit = extent.area() <= MOST_CELLS && rows.iter().all(|row| row.len() == width);
    is_fit.then(|| Field::from_fn(extent, |cell| rows[usize::from(cell.y)][usize::from(cell.x)]))
}
