//! A step's heading and caption, large enough for the back of a room.

use super::{
    AnswerStrip, Audience, ScenePlayer, SceneRequest, answer_strip,
    marked_up::{self, code_height},
    shown::Shown,
    title_card,
};
use crate::{
    game::{core::*, draw::*},
    scene::{Scene, markup},
};
use bevy::prelude::*;

/// The height of a heading of one line, in units.
const HEADING: f32 = 3.4;
/// What a heading gains for its second line in a narrow picture, in units.
const SECOND_LINE: f32 = 2.6;
/// What a heading gains for the reason under a result, in units.
const REASON: f32 = 1.2;
/// The gap under the caption's card and under the answers, in units.
const GAP: f32 = 0.6;
/// The size of a caption's letters, in units.
const CAPTION_TEXT: f32 = 1.6;
/// A caption gets enough lines for about this length of text, in units.
const CAPTION_LENGTH: f32 = 125.0;
/// The height that a caption's card needs for its title and padding, in units.
const CARD_TRIM: f32 = 2.0;
/// The size of a heading's letters, in units.
const HEADING_TEXT: f32 = 2.3;

/// The heights of what stands above the subject, in units. They hold for the whole step.
struct Banner {
    heading: f32,
    caption: f32,
    answers: f32,
}

impl Banner {
    fn of(shown: &Shown, area: &PictureArea, audience: Audience, language: Language) -> Self {
        // A caption that is held back follows its question on one card, which must fit them both.
        let question = match &shown.answered {
            Some((_, question)) if shown.step.holds_back_caption() => Some(&question.text),
            _ => None,
        };
        let texts = shown.step.caption.iter().chain(question);
        // A narrower picture gets more lines, so that the words need not get smaller.
        let lines = (CAPTION_LENGTH * area.unit() / area.rect.width()).ceil().clamp(2.0, 4.0);
        let heights = texts.map(|text| {
            let blocks = markup::blocks(text.get(language));
            let later_blocks = blocks
                .iter()
                .skip(1)
                .map(|block| code_height(block).unwrap_or(PARAGRAPH_LEADING * CAPTION_TEXT));
            lines * PARAGRAPH_LEADING * CAPTION_TEXT + CARD_TRIM + GAP + later_blocks.sum::<f32>()
        });
        let caption = heights.fold(0.0, f32::max);
        let second_line = if area.is_narrow() { SECOND_LINE } else { 0.0 };
        let heading = match &shown.step.heading {
            None => 0.0,
            // With no caption, a result may take the place of the heading.
            Some(_) if caption == 0.0 => HEADING + second_line + REASON,
            Some(_) => HEADING + second_line,
        };
        Self { heading, caption, answers: answer_strip::height(shown, area, audience) }
    }
}

/// Reserves the banner above the subject. In a film, a subject with only a heading fills the frame.
pub(super) fn make_room(
    player: Res<ScenePlayer>,
    audience: Res<Audience>,
    language: Res<CurrentLanguage>,
    mut area: ResMut<PictureArea>,
) {
    let Some(shown @ Shown { step, .. }) = &player.shown else { return };
    let is_bare = step.subject.is_some() && step.caption.is_none() && !step.answers;
    area.fills_frame =
        matches!(*audience, Audience::Film { .. }) && is_bare && step.heading.is_some();
    let Banner { heading, caption, answers } = Banner::of(shown, &area, *audience, language.0);
    area.banner_height = heading + caption + answers;
}

fn turn_page_on_click(painter: &mut Painter, area: Rect) {
    painter.hotspots.on_click(area, |click| {
        if click.secondary { SceneRequest::Back } else { SceneRequest::Next }
    });
}

pub(super) fn draw(
    player: Res<ScenePlayer>,
    audience: Res<Audience>,
    announcement: Option<ActiveSession<&Announcement>>,
    mut answers: ResMut<AnswerStrip>,
    mut drawing: Drawing,
) {
    let (Some(scene), Some(shown)) = (&player.scene, &player.shown) else { return };
    let area = *drawing.area;
    let (mut strip, room) = drawing.area.split();
    let painter = &mut drawing.painter(Layer::Captions);
    let language = painter.language();
    let unit = painter.unit;
    let banner = Banner::of(shown, &area, *audience, language);
    // A heading might give away an answer that is still being played.
    let heading = if shown.is_holding_back() { None } else { shown.step.heading.as_ref() };
    let heading = heading.map(|heading| shown.fill_in(heading, language));
    let words = shown.words(language);
    if shown.step.subject.is_none() {
        let whole = strip.union(room);
        let height = title_card::height(&heading, &words) + banner.answers;
        let mut card = whole.middle(vec2(whole.width(), height * unit));
        answers.0 = card.cut_bottom(banner.answers * unit);
        title_card::draw(painter, scene, heading, words, card);
        if player.awaited(*audience).is_none() && shown.step.level.is_none() {
            turn_page_on_click(painter, whole);
        }
        return answer_strip::draw(painter, &player, *audience, answers.0);
    }
    let top = strip.cut_top(banner.heading * unit).padded(0.0, 0.2 * unit);
    let winner = announcement.as_ref().and_then(|announcement| announcement.0.as_ref());
    match (heading, winner) {
        (Some(_), Some(winner)) if banner.caption == 0.0 => draw_result(painter, winner, top),
        (Some(heading), _) => {
            painter.paragraph(&heading, top, painter.bold(HEADING_TEXT).centred())
        }
        (None, _) => {}
    }
    let mut card = strip.cut_top(banner.caption * unit);
    card.cut_bottom(GAP * unit);
    if let Some(words) = words {
        draw_caption(painter, scene, shown, &words, *audience, card);
        if player.awaited(*audience).is_none() {
            turn_page_on_click(painter, card);
        }
    }
    strip.cut_bottom(GAP * unit);
    answers.0 = strip;
    answer_strip::draw(painter, &player, *audience, strip);
}

/// Draws who won and why, on a gold card in the heading's place.
fn draw_result(
    painter: &mut Painter,
    ResultText { headline, details }: &ResultText,
    mut area: Rect,
) {
    area.cut_bottom(0.3 * painter.unit);
    area.min.y -= 0.3 * painter.unit;
    painter.card(area, 0.6 * painter.unit, palette::GOLD);
    let mut inside = area.padded(0.6 * painter.unit, 0.15 * painter.unit);
    let below = inside.cut_bottom(0.38 * inside.height());
    painter.paragraph(headline, inside, painter.bold(HEADING_TEXT).on(palette::GOLD));
    painter.paragraph(details, below, painter.bold(1.15).on(palette::GOLD));
}

/// Draws the card with the step's words, under the scene's title and the step's number.
fn draw_caption(
    painter: &mut Painter,
    scene: &Scene,
    shown: &Shown,
    words: &str,
    audience: Audience,
    area: Rect,
) {
    let asks = shown.step.asks || shown.is_holding_back();
    painter.card(area, 0.6 * painter.unit, painter.colours.card(asks));
    let mut inside = area.padded(painter.unit, 0.3 * painter.unit);
    let mut top = inside.cut_top(1.2 * painter.unit);
    if audience != (Audience::Film { step_numbers: false }) {
        // A title card that was put in front of the author's steps is not counted.
        let number = shown.index + 1 - scene.cards_added;
        let all = scene.steps.len() - scene.cards_added;
        let place = top.cut_right(5.0 * painter.unit);
        painter.write(format!("{number} / {all}"), place, painter.faint(0.9).right());
    }
    if asks {
        let accented = painter.bold(0.95).coloured(painter.colours.accent);
        painter.write(say!(painter, "predict"), top, accented);
    } else {
        painter.write(scene.title.get(painter.language()), top, painter.faint(0.9));
    }
    let style = if asks { painter.bold(CAPTION_TEXT) } else { painter.plain(CAPTION_TEXT) };
    marked_up::draw(painter, words, inside, style);
}
