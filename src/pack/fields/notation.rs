//! How a pack writes a field: rows of sizes, with `#` for a rock and `5!` for a fixed cactus.

use super::MOST_CELLS;
use crate::{
    farm::{Cell, Field, Obstacle},
    files,
    message::{Explain, Message, message},
};

const ROCK: &str = "#";
const FIXED: char = '!';

/// Splits one cell's word into the digits of its size and its obstacle.
pub(super) fn split_word(word: &str) -> (&str, Option<Obstacle>) {
    if word == ROCK {
        return ("0", Some(Obstacle::Rock));
    }
    match word.strip_suffix(FIXED) {
        Some(size) if !size.is_empty() => (size, Some(Obstacle::Fixed)),
        _ => (word, None),
    }
}

/// Reads rows that are parted by line ends or by `/`.
pub(crate) fn read_rows(rows: &str) -> Result<Field, Message> {
    let text = rows.replace('/', "\n");
    let has_obstacles = text.contains(ROCK) || text.contains(FIXED);
    if has_obstacles { read_with_obstacles(&text) } else { read_sizes(&text) }
}

fn read_sizes(text: &str) -> Result<Field, Message> {
    let field = files::read_field(text.as_bytes())
        .map_err(|error| message!("scene-in-rows", cause = error.message()))?
        .value;
    if field.extent().area() > MOST_CELLS {
        return Err(message!("pack-field-too-large", most = MOST_CELLS));
    }
    Ok(field)
}

fn read_with_obstacles(text: &str) -> Result<Field, Message> {
    // In a file of sizes `#` begins a comment, so none may reach that reader inside a word.
    let text = text.replace(ROCK, " # ").replace(',', " ");
    let mut sizes = String::new();
    let mut obstacles = Vec::new();
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        let (words, row): (Vec<_>, Vec<_>) = line.split_whitespace().map(split_word).unzip();
        sizes += &(words.join(" ") + "\n");
        obstacles.push(row);
    }
    obstacles.reverse();
    let field = read_sizes(&sizes)?;
    let width = usize::from(field.extent().width());
    let height = usize::from(field.extent().height());
    if obstacles.len() != height || obstacles.iter().any(|row| row.len() != width) {
        return Err(message!("pack-obstacles-apart"));
    }
    let field = field.with_obstacles(|cell| obstacles[usize::from(cell.y)][usize::from(cell.x)]);
    if starts_on_rock(&field) { Err(message!("pack-rock-at-start")) } else { Ok(field) }
}

pub(super) fn starts_on_rock(field: &Field) -> bool {
    field.obstacle(Cell::default()) == Some(Obstacle::Rock)
}

/// Writes the rows on one line, as [`read_rows`] reads them.
pub(crate) fn write_rows(field: &Field) -> String {
    let word = |cell| match field.obstacle(cell) {
        Some(Obstacle::Rock) => ROCK.to_owned(),
        Some(Obstacle::Fixed) => format!("{}{FIXED}", field.size(cell)),
        None => field.size(cell).to_string(),
    };
    let extent = field.extent();
    let row = |y| Vec::from_iter((0..extent.width()).map(|x| word(Cell { x, y }))).join(" ");
    Vec::from_iter((0..extent.height()).rev().map(row)).join(" / ")
}
