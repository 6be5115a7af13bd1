//! The side panel of the bots' screen, and the strip under its board.

use super::{Bench, BotRequest, GAME_COUNTS};
use crate::game::{
    core::*,
    draw::*,
    modes::{result_card::FOOTER_HEIGHT, watched_bot::BotList},
    platform::OpenDialog,
    ui::{OverlayContext, PanelContext, Ui, Weight, logged},
};
use bevy::prelude::*;
use std::collections::BTreeSet;

/// The strip lists the share of games that reached each of so many of the largest tiles.
const TILES_LISTED: usize = 3;

pub(super) fn show(
    InMut(ui): InMut<Ui>,
    mut panel: PanelContext,
    bench: ActiveSession<&Bench>,
    bots: Res<BotList>,
) {
    panel.heading(ui, "bots-heading");
    if panel.main_button(ui, "bots-write") {
        panel.send(BotRequest::Write);
    }
    OpenDialog::button(ui, &mut panel, "bots-open");
    for (index, (name, run)) in bots.0.iter().enumerate() {
        let is_running = bench.bot.as_ref().is_some_and(|bot| bot.name() == name);
        let line = ui.selectable_label(is_running, crate::files::file_name(name));
        if logged(&format!("bot-{index}"), line).clicked() {
            panel.send(run.clone());
        }
    }
    panel.heading(ui, "bots-scoring");
    let counts = GAME_COUNTS.map(|count| (count, format!("bots-games-{count}")));
    if let Some(count) = panel.choice(ui, "bots-games", &bench.games, &counts) {
        panel.send(BotRequest::SetGames(count));
    }
    if let Some(seed) = panel.seed(ui, bench.seed) {
        panel.send(BotRequest::SetSeed(seed));
    }
}

/// Says how the bot is doing, beside the buttons that stay in reach while the editor hides the panel.
pub(super) fn show_footer(
    InMut(ui): InMut<Ui>,
    mut context: OverlayContext,
    bench: ActiveSession<&Bench>,
) {
    let overlay = &mut context.on(ui);
    let unit = overlay.unit;
    let area = overlay.area.room().cut_bottom(FOOTER_HEIGHT * unit);
    let has_failed = bench.fault.is_some();
    let fill =
        if has_failed { overlay.colours.wash(palette::ALARM) } else { overlay.colours.paper };
    overlay.card(area, 0.6 * unit, fill);
    let mut inside = area.padded(0.7 * unit, 0.3 * unit);
    if bench.bot.is_some() && !has_failed {
        let width = (0.25 * inside.width()).min(8.0 * unit);
        for (id, request) in
            [("bots-race", BotRequest::Race), ("bots-other-games", BotRequest::Reroll)]
        {
            let place = inside.with_gap(Rect::cut_right, width, 0.4 * unit);
            overlay.button(id, place.padded(0.0, 0.3 * unit), Weight::Plain, request);
        }
    }
    let style = if has_failed { overlay.bold(1.05) } else { overlay.plain(1.05) };
    overlay.paragraph(&status(&bench, overlay.language()), inside, style);
}

fn status(bench: &Bench, language: Language) -> String {
    if let Some(fault) = &bench.fault {
        fault.say(language).replace('`', "")
    } else if bench.playing.is_some() {
        say!(language, "work-bot")
    } else if let Some(job) = &bench.scoring {
        let done = (job.token.fraction() * bench.games as f32).round() as u64;
        say!(language, "bots-scoring-so-far", done, count = bench.games)
    } else if bench.best_tiles.is_empty() {
        say!(language, "bots-explained")
    } else {
        say!(language, "bots-reached", shares = shares(&bench.best_tiles))
    }
}

/// Lists the largest tiles that were reached, each with the share of the games that got that far.
fn shares(best_tiles: &[u64]) -> String {
    let tiles = Vec::from_iter(BTreeSet::from_iter(best_tiles));
    let share = |&tile: &&u64| {
        let reaching = best_tiles.iter().filter(|&best| best >= tile).count();
        let percent = (1000 * reaching / best_tiles.len()) as f64 / 10.0;
        format!("{tile}:\u{a0}{percent}%")
    };
    let largest = &tiles[tiles.len().saturating_sub(TILES_LISTED)..];
    Vec::from_iter(largest.iter().map(share)).join(" · ")
}
