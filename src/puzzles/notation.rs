//! Steps as text, a letter each: `UDLR` slide, `NESW` move and `nesw` swap.

use crate::{
    farm::{Command, Direction},
    tiles::Slide,
};

fn slide_letter(slide: Slide) -> char {
    match slide {
        Slide::Up => 'U',
        Slide::Down => 'D',
        Slide::Left => 'L',
        Slide::Right => 'R',
    }
}

pub(crate) fn write_slides(slides: &[Slide]) -> String {
    slides.iter().copied().map(slide_letter).collect()
}

/// Returns `None` if a letter is not one of `UDLR`.
pub(crate) fn read_slides(letters: &str) -> Option<Vec<Slide>> {
    let slide = |letter| Slide::ALL.into_iter().find(|&slide| slide_letter(slide) == letter);
    letters.chars().map(slide).collect()
}

/// Writes the moves and swaps, and leaves out any other command.
pub(crate) fn write_plan(plan: &[Command]) -> String {
    plan.iter().filter_map(|command| command.letter()).collect()
}

/// Returns `None` if a letter is not one of `NESWnesw`.
pub(crate) fn read_plan(letters: &str) -> Option<Vec<Command>> {
    let command = |letter| moves_and_swaps().find(|command| command.letter() == Some(letter));
    letters.chars().map(command).collect()
}

/// Returns the eight commands that a plan is made of.
pub(super) fn moves_and_swaps() -> impl Iterator<Item = Command> {
    Direction::ALL.map(Command::Swap).into_iter().chain(Direction::ALL.map(Command::Move))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn steps_are_read_as_they_were_written() {
        assert_eq!(write_slides(&Slide::ALL), "UDLR");
        assert_eq!(read_slides("UDLR").unwrap(), Slide::ALL);
        let plan: Vec<_> = moves_and_swaps().collect();
        assert_eq!(write_plan(&plan), "neswNESW");
        assert_eq!(read_plan("neswNESW"), Some(plan));
    }

    #[test]
    fn a_strange_letter_is_refused() {
        assert_eq!(read_slides("UDN"), None);
        assert_eq!(read_plan("NEU"), None);
    }
}
