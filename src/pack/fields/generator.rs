//! Fields that a level's own code makes.

use super::{
    MOST_CELLS,
    notation::{split_word, starts_on_rock},
};
use crate::{
    Seed,
    farm::{Cell, Extent, Field, Obstacle, Size},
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
        let field = read_field(&rows).ok_or_else(|| on_extent(Flaw::new("generator", bad())))?;
        if starts_on_rock(&field) {
            return Err(on_extent(Flaw::new("generator", message!("pack-rock-at-start"))));
        }
        Ok(Some(field))
    }
}

/// Reads a list of rows, the northmost first.
fn read_field(rows: &Data) -> Option<Field> {
    let read_row = |row: &Data| -> Option<Vec<_>> { row.items()?.iter().map(read_cell).collect() };
    let rows: Vec<_> = rows.items()?.iter().rev().map(read_row).collect::<Option<_>>()?;
    let width = rows.first()?.len();
    let extent = Extent::new(width, rows.len()).ok()?;
    if extent.area() > MOST_CELLS || rows.iter().any(|row| row.len() != width) {
        return None;
    }
    let at = |cell: Cell| rows[usize::from(cell.y)][usize::from(cell.x)];
    Some(Field::from_fn(extent, |cell| at(cell).0).with_obstacles(|cell| at(cell).1))
}

/// Reads a size, or a word such as `"#"` or `"5!"`.
fn read_cell(cell: &Data) -> Option<(Size, Option<Obstacle>)> {
    let Some(word) = cell.text() else { return Some((Size::new(cell.count()?)?, None)) };
    let (size, obstacle) = split_word(word);
    Some((Size::new(size.parse().ok()?)?, obstacle))
}
