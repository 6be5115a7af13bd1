//! A step's heading and caption, large enough for the back of a room.

use super::{
    AnswerStrip, Audience, ScenePlayer, SceneRequest, answer_strip, shown::Shown, title_card,
};
use crate::{
    game::{core::*, draw::*},
    scene::{
        Scene,
        markup::{self, Block},
    },
};
use bevy::prelude::*;

/// Heights in units.
const HEADING: f32 = 3.4;
/// What a heading gains for a second line, or for the reason under a result.
const SECOND_LINE: f32 = 2.6;
const REASON: f32 = 1.2;
const GAP: f32 = 0.6;
const CAPTION_TEXT: f32 = 1.6;
const CODE_TEXT: f32 = 1.25;

/// The heights of what stands above the subject, in units. They hold for the whole step.
struct Banner {
    heading: f32,
    caption: f32,
    answers: f32,
}

impl Banner {
    fn of(shown: &Shown, area: &PictureArea, (audience, language): (Audience, Language)) -> Self {
        let question = shown.answered.as_ref().filter(|_| shown.step.holds_back_caption());
        let texts = shown.step.caption.iter().chain(question.map(|(_, question)| &question.text));
        // A narrower picture gets more lines, so that the words need not get smaller.
        let lines = (125.0 * area.unit() / area.rect.width()).ceil().clamp(2.0, 4.0);
        let caption = texts.map(|text| {
            let blocks = markup::blocks(text.get(language));
            let further =
                blocks.iter().skip(1).map(|block| code_height(block).unwrap_or(1.3 * CAPTION_TEXT));
            lines * 1.3 * CAPTION_TEXT + 2.0 + GAP + further.sum::<f32>()
        });
        let caption = caption.fold(0.0, f32::max);
        let narrow = if area.is_narrow() { SECOND_LINE } else { 0.0 };
        let heading = match &shown.step.heading {
            None => 0.0,
            Some(_) if caption == 0.0 => HEADING + narrow + REASON,
            Some(_) => HEADING + narrow,
        };
        Self { heading, caption, answers: answer_strip::height(shown, area, audience) }
    }
}

fn code_height(block: &Block) -> Option<f32> {
    let Block::Code(lines) = block else { return None };
    Some(lines.len().min(markup::MOST_CODE_LINES) as f32 * 1.25 * CODE_TEXT + 0.4)
}

pub(super) fn make_room(
    player: Res<ScenePlayer>,
    (audience, language): (Res<Audience>, Res<CurrentLanguage>),
    mut area: ResMut<PictureArea>,
) {
    let Some(shown @ Shown { step, .. }) = &player.shown else { return };
    let is_bare = step.subject.is_some() && step.caption.is_none() && !step.answers;
    area.fills_frame =
        matches!(*audience, Audience::Film { .. }) && is_bare && step.heading.is_some();
    let Banner { heading, caption, answers } = Banner::of(shown, &area, (*audience, language.0));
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
    let banner = Banner::of(shown, &area, (*audience, language));
    let heading = shown.step.heading.as_ref().filter(|_| !shown.is_holding_back());
    let heading = heading.map(|heading| shown.fill_in(heading, language));
    let words = shown.words(language);
    if shown.step.subject.is_none() {
        let mut whole = strip.union(room);
        answers.0 = whole.cut_bottom(banner.answers * unit);
        title_card::draw(painter, scene, (heading, words), whole);
        if player.awaited(*audience).is_none() {
            turn_page_on_click(painter, whole);
        }
        return answer_strip::draw(painter, &player, *audience, answers.0);
    }
    let top = strip.cut_top(banner.heading * unit).padded(0.0, 0.2 * unit);
    let winner = announcement.as_ref().and_then(|announcement| announcement.0.as_ref());
    match (heading, winner) {
        (Some(_), Some(winner)) if banner.caption == 0.0 => result(painter, winner, top),
        (Some(heading), _) => painter.paragraph(&heading, top, painter.bold(2.3).centred()),
        (None, _) => {}
    }
    let mut card = strip.cut_top(banner.caption * unit);
    card.cut_bottom(GAP * unit);
    if let Some(words) = words {
        caption(painter, (scene, shown), &words, *audience, card);
        if player.awaited(*audience).is_none() {
            turn_page_on_click(painter, card);
        }
    }
    strip.cut_bottom(GAP * unit);
    answers.0 = strip;
    answer_strip::draw(painter, &player, *audience, strip);
}

fn result(painter: &mut Painter, Winner { headline, reason }: &Winner, mut area: Rect) {
    area.cut_bottom(0.3 * painter.unit);
    area.min.y -= 0.3 * painter.unit;
    painter.card(area, 0.6 * painter.unit, palette::GOLD);
    let mut inside = area.padded(0.6 * painter.unit, 0.15 * painter.unit);
    let below = inside.cut_bottom(0.38 * inside.height());
    painter.paragraph(headline, inside, painter.bold(2.3).on(palette::GOLD));
    painter.paragraph(reason, below, painter.bold(1.15).on(palette::GOLD));
}

fn caption(
    painter: &mut Painter,
    (scene, shown): (&Scene, &Shown),
    words: &str,
    audience: Audience,
    area: Rect,
) {
    let asks = shown.step.asks || shown.is_holding_back();
    painter.card(area, 0.6 * painter.unit, painter.colours.card(asks));
    let mut inside = area.padded(painter.unit, 0.3 * painter.unit);
    let mut top = inside.cut_top(1.2 * painter.unit);
    if audience != (Audience::Film { step_numbers: false }) {
        let [number, all] = [shown.index + 1, scene.steps.len()].map(|it| it - scene.cards_added);
        let place = top.cut_right(5.0 * painter.unit);
        painter.write(format!("{number} / {all}"), place, painter.faint(0.9).right());
    }
    let accented = painter.bold(0.95).coloured(painter.colours.accent);
    if asks {
        painter.write(say!(painter, "predict"), top, accented)
    } else {
        painter.write(scene.title.get(painter.language()), top, painter.faint(0.9))
    };
    let style = if asks { painter.bold(CAPTION_TEXT) } else { painter.plain(CAPTION_TEXT) };
    marked_up(painter, words, inside, style);
}

/// Words with their bold parts and their code.
pub(super) fn marked_up(painter: &mut Painter, text: &str, mut area: Rect, style: Style) {
    let blocks = markup::blocks(text);
    let unit = painter.unit;
    let code: f32 = blocks.iter().filter_map(code_height).sum();
    let squeeze = (0.8 * area.height() / (code * unit)).min(1.0);
    let paragraphs = blocks.iter().filter(|block| code_height(block).is_none()).count();
    let each = (area.height() - squeeze * code * unit) / paragraphs.max(1) as f32;
    for block in &blocks {
        let place = area.cut_top(code_height(block).map_or(each, |height| squeeze * height * unit));
        match block {
            Block::Words(words, bold) => painter.stressed_paragraph(words, bold, place, style),
            Block::Code(lines) => code_block(painter, lines, place),
        }
    }
}

fn code_block(painter: &mut Painter, lines: &[String], area: Rect) {
    let lines = Vec::from_iter(lines.iter().map(String::as_str));
    let margin = 0.2 * painter.unit;
    let style = painter.code_style(&lines, area.padded(4.0 * margin, margin), CODE_TEXT);
    let widest = lines.iter().map(|line| style.width_of(line)).fold(0.0, f32::max);
    let card = area.middle(vec2(widest + 8.0 * margin, area.height()));
    painter.card(card, 2.0 * margin, painter.colours.raised);
    for (line, row) in
        lines.iter().zip(Cut::rows(card.padded(3.0 * margin, margin), lines.len(), 0.0))
    {
        painter.code(line, 0..line.len(), row, style);
    }
}
