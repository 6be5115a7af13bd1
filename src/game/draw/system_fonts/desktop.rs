//! The fonts that are installed on this computer.

use super::FallbackFont;
use crate::message::Message;
use parley::fontique::SourceKind;

/// A font for the code in egui, where egui comes without its own.
pub const CODE_FONT: Option<&[u8]> = None;

/// Whether the plain face in the program has all its letters.
pub(super) const IS_WHOLE_FACE_BUILT_IN: bool = true;

/// The weight of our plain face.
const WEIGHT: u16 = 500;

/// Returns every installed font, with those for emoji first, and then those most like ours.
pub(super) fn installed_fonts() -> Vec<FallbackFont> {
    let mut database = fontdb::Database::new();
    database.load_system_fonts();
    let mut faces: Vec<_> = database.faces().collect();
    faces.sort_by_key(|face| {
        let name = &face.post_script_name;
        let drawbacks = [
            !name.contains("Emoji"),
            face.style != fontdb::Style::Normal,
            face.monospaced || name.contains("Mono"),
            name.contains("Serif"),
        ];
        (drawbacks, face.weight.0.abs_diff(WEIGHT), name.clone())
    });
    let open = |face: &fontdb::FaceInfo| match &face.source {
        fontdb::Source::File(path) => {
            let font = FallbackFont::open(SourceKind::Path(path.as_path().into()), face.index)?;
            let name = &face.post_script_name;
            Some(FallbackFont {
                is_coloured: name.contains("ColorEmoji") || name == "SegoeUIEmoji",
                ..font
            })
        }
        _ => None,
    };
    faces.into_iter().filter_map(open).collect()
}

/// Gets the letters that were left out of the plain face, if any were.
pub async fn fetch_whole_face() -> Result<(), Message> {
    Ok(())
}
