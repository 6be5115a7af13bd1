//! The classic game's records: a game in progress for each size, earlier ones, and statistics.

use super::{Table, slide::Shown, table::Seat};
use crate::{
    Seed,
    game::{
        Phase,
        stage::{Home, Playback, Screen},
    },
    store::{BoardRecord, Games, SavedGame},
    tiles::{Game, Side, Slide, Tile},
};
use bevy::prelude::*;

/// Playing on from an earlier move sets the old game aside, if it would lose this many slides.
const WORTH_KEEPING: usize = 10;

#[derive(Resource, Default, Deref, DerefMut)]
pub(in crate::game) struct Records(pub(in crate::game) Games);

#[derive(Event, Clone, Copy, Debug)]
pub(in crate::game) enum ClassicAction {
    /// Turns to that size's own game, with this seed if it has none.
    SetSide(Side, Seed),
    NewGame(Seed),
    /// Changes places with an earlier game; 0 is the latest.
    TakeBack(usize),
}

impl Records {
    pub(in crate::game) fn of(&self, side: Side) -> Option<&BoardRecord> {
        self.boards.get(&side.get())
    }
}

impl Seat<'_> {
    fn record<'r>(&self, records: &'r mut Records) -> &'r mut BoardRecord {
        records.boards.entry(self.table.game.side().get()).or_default()
    }

    /// A game in which nothing has been done yet is not worth a save.
    fn write_down(&self, records: &mut Records) {
        let slides = self.table.game.slides();
        let game = SavedGame {
            seed: self.table.seed,
            slides: slides.into(),
            turn: self.turn(),
            assisted: self.table.assisted,
        };
        if !slides.is_empty() {
            self.record(records).game = Some(game);
        }
    }

    fn resume(&mut self, side: Side, saved: Option<SavedGame>, seed: Seed) {
        let saved =
            saved.unwrap_or(SavedGame { seed, slides: Vec::new(), turn: 0, assisted: false });
        (self.table.seed, self.table.assisted) = (saved.seed, saved.assisted);
        self.begin(saved.replay(side));
        self.playback.rest_at(saved.turn as f64);
    }

    pub(super) fn note_score(&self, turn: usize, records: &mut Records) {
        let record = self.record(records);
        let best = if self.table.assisted {
            &mut record.best_assisted_score
        } else {
            &mut record.best_score
        };
        *best = self.table.game.position(turn).score.max(*best);
    }

    /// Makes the turn shown the game's last, for autoplay to go on from.
    pub(super) fn leave_the_future(&mut self, records: &mut Records) {
        let turn = self.turn();
        self.write_down(records);
        let (record, length) = (self.record(records), self.table.game.slides().len());
        keep_if_long(record, turn, length);
        record.games_played += u64::from(length == 0);
        self.table.game.forget_after(turn);
        self.game_changed();
    }

    /// A slide in the classic game. False if it changes nothing.
    pub(super) fn slide_for_the_record(&mut self, slide: Slide, records: &mut Records) -> bool {
        self.stop_autoplay();
        let (turn, length) = (self.turn(), self.table.game.slides().len());
        let has_won = |game: &Game| game.board(usize::MAX).largest() >= Some(Tile::WINNING);
        let (redoes, had_won) =
            (self.table.game.slides().get(turn) == Some(&slide), has_won(&self.table.game));
        self.write_down(records);
        if !self.slide(slide) {
            return false;
        } else if redoes {
            return true;
        }
        self.table.assisted |= turn < length;
        self.note_score(usize::MAX, records);
        let (record, game) = (self.record(records), &self.table.game);
        keep_if_long(record, turn, length);
        // A larger one that was already there may be autoplay's.
        let [before, after] = [turn, turn + 1].map(|turn| game.board(turn).largest());
        let made = after.filter(|_| after > before || turn == 0);
        record.best_tile = made.map_or(0, Tile::value).max(record.best_tile);
        record.slides_made += 1;
        record.games_played += u64::from(length == 0);
        record.games_won += u64::from(has_won(game) && !had_won);
        true
    }
}

/// Sets the saved game aside, if going on from `turn` loses much of its `length`.
fn keep_if_long(record: &mut BoardRecord, turn: usize, length: usize) {
    if length - turn >= WORTH_KEEPING {
        record.game.iter_mut().for_each(|old| old.turn = length);
        record.set_game_aside();
    }
}

type ClassicTable<'a> = (&'a Home, &'a mut Table, &'a mut Playback, &'a mut Shown);

fn with_seat(tables: &mut Query<ClassicTable>, work: impl FnOnce(Seat)) {
    if let Some((_, mut table, mut playback, mut shown)) =
        tables.iter_mut().find(|(home, ..)| home.0 == Screen::Classic)
    {
        work(Seat { table: &mut table, playback: &mut playback, shown: &mut shown });
    }
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Records>()
        .add_observer(obey)
        .add_systems(Update, keep_the_game.in_set(Phase::Rules));
}

fn obey(action: On<ClassicAction>, mut tables: Query<ClassicTable>, mut records: ResMut<Records>) {
    with_seat(&mut tables, |mut seat| {
        seat.write_down(&mut records);
        let side = seat.table.game.side();
        match *action {
            ClassicAction::SetSide(side, seed) => {
                records.current_side = side.get();
                seat.resume(side, records.of(side).and_then(|record| record.game.clone()), seed);
            }
            ClassicAction::NewGame(seed) => {
                seat.record(&mut records).set_game_aside();
                seat.resume(side, None, seed);
            }
            ClassicAction::TakeBack(age) => {
                let record = seat.record(&mut records);
                let Some(place) = record.set_aside.len().checked_sub(age + 1) else { return };
                let earlier = record.set_aside.remove(place);
                record.set_game_aside();
                seat.resume(side, Some(earlier), seat.table.seed);
            }
        }
    });
}

fn keep_the_game(mut tables: Query<ClassicTable>, mut records: ResMut<Records>) {
    with_seat(&mut tables, |seat| seat.write_down(&mut records));
}
