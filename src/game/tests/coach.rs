use super::*;
use crate::tiles::{
    Game, Side, Slide,
    player::{Player, Playout, Strength, review},
};

fn quick_coach() -> HeadlessGame {
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.act(PreferenceRequest::Strength(Strength::Quick));
    game
}

/// Returns a finished game with five mistakes, the first of them well before the end. In many careless
/// games, the coach could make up for all but the last slides.
fn game_with_five_mistakes() -> HeadlessGame {
    let has_them = |&seed: &Seed| {
        let mut game = Game::classic(Side::CLASSIC, seed);
        for slide in [Slide::Left, Slide::Down, Slide::Right, Slide::Up].repeat(500) {
            game.play(usize::MAX, slide);
        }
        let mistakes = review(&game, Strength::Quick, &Default::default()).costliest(5);
        mistakes.len() == 5 && mistakes.iter().any(|slide| slide.turn + 20 < game.slides().len())
    };
    let mut game = quick_coach();
    game.act(ClassicRequest::NewGame(Some((2..100).map(Seed).find(has_them).unwrap())));
    game.play_badly_to_the_end();
    game
}

impl HeadlessGame {
    fn coach(&mut self) -> &Coach {
        self.all::<&Coach>().next().unwrap()
    }

    fn autoplay_to(&mut self, turn: usize) {
        while self.playback().done() < turn && self.coach().autoplay.is_some() {
            self.frames(1);
        }
    }

    pub(super) fn play_badly_to_the_end(&mut self) {
        while self.trace().board(usize::MAX).can_slide() {
            self.press(&[ArrowLeft, ArrowDown, ArrowRight, ArrowUp]);
        }
        self.settle();
    }
}

#[test]
fn a_hint_names_the_players_slide_for_one_board_and_counts_as_help() {
    let mut game = quick_coach();
    game.press(&[ArrowLeft, ArrowDown, KeyI]);
    game.wait_for_work();
    game.settle();
    game.assert_says("with help");
    game.assert_legible("a hint");
    let best = Player::new(Strength::Quick).rate(&game.trace().board(usize::MAX)).best();
    let chip = game.find("Best");
    game.click(chip, false);
    assert_eq!(game.trace().slides().last().copied(), best);
    game.settle();
    game.assert_says("Slide with the arrow keys");
}

#[test]
fn autoplay_plays_the_game_of_the_command_line_and_keeps_only_what_was_watched() {
    let mut game = quick_coach();
    game.act(PlaybackRequest::SetPace(usize::MAX));
    game.press(&[KeyO]);
    game.autoplay_to(500);
    game.press(&[Space]);
    game.settle();
    let turn = game.playback().done();
    let played = game.trace().clone();
    let expected: Vec<Slide> =
        Playout::new(Player::new(Strength::Quick), Side::CLASSIC, Seed(1)).take(turn).collect();
    assert!(turn >= 500 && game.coach().autoplay.is_none());
    assert_eq!((played.slides(), game.board_of_entities()), (&expected[..], played.board(turn)));
    let record = game.record();
    assert_eq!((record.best_score, record.slides_made), (0, 0));
    assert_eq!(record.best_assisted_score, played.position(turn).score);
    let board = played.board(turn);
    let is_quiet = |&slide: &Slide| {
        board.slid(slide) != board && board.slid(slide).largest() == board.largest()
    };
    game.act(ClassicRequest::Slide(Slide::ALL.into_iter().find(is_quiet).unwrap()));
    let record = game.record();
    assert_eq!((record.best_tile, record.slides_made, record.games_played), (0, 1, 1));
}

#[test]
fn autoplay_from_an_earlier_turn_sets_the_game_aside_and_stops_when_it_is_over() {
    let mut game = quick_coach();
    game.act(ClassicRequest::SetSide(Side::clamped(3), Seed(2)));
    game.play_badly_to_the_end();
    let mine = game.trace().slides().to_vec();
    game.act(PlaybackRequest::SetPace(usize::MAX));
    game.press(&[Home, KeyO]);
    game.autoplay_to(usize::MAX);
    assert!(!game.board_of_entities().can_slide());
    assert!(game.trace().slides().len() > mine.len());
    game.press(&[KeyB]);
    assert_eq!(game.trace().slides(), mine);
}

#[test]
fn a_review_goes_from_mistake_to_mistake_and_ends_with_a_new_slide() {
    let mut game = game_with_five_mistakes();
    game.act(CoachRequest::Review);
    game.wait_for_work();
    assert!(!game.record().game.unwrap().assisted);
    let mistakes = game.coach().mistakes.as_ref().unwrap().to_vec();
    assert_eq!(mistakes.len(), 5);
    for (mistake, language) in mistakes.iter().zip(Language::ALL.into_iter().cycle()) {
        game.act(PreferenceRequest::Language(language));
        game.wait_for_work();
        assert_eq!(game.playback().done(), mistake.turn);
        game.assert_says(&say!(language, "slide-played"));
        game.assert_legible("a review");
        game.press(&[KeyR]);
    }
    game.act(ClassicRequest::Slide(mistakes[0].best));
    assert_eq!(game.trace().slides().len(), mistakes[0].turn + 1);
    assert!(game.coach().mistakes.as_ref().is_none());
}

#[test]
fn a_position_from_a_review_can_be_tried_again_and_the_reviewed_game_is_kept() {
    let mut game = game_with_five_mistakes();
    let reviewed = game.trace().slides().to_vec();
    game.act(CoachRequest::Review);
    game.wait_for_work();
    let mistakes = game.coach().mistakes.clone().unwrap();
    let earliest = *mistakes.iter().min_by_key(|mistake| mistake.turn).unwrap();
    game.act(PlaybackRequest::Seek(earliest.turn as f64));
    game.act(CoachRequest::TryPosition);
    game.settle();
    assert_eq!(game.playback().done(), earliest.turn);
    game.assert_says("Slide with the arrow keys");
    game.act(ClassicRequest::Slide(earliest.best));
    game.assert_says("with help");
    game.press(&[KeyB]);
    assert_eq!(game.trace().slides(), reviewed);
}

#[test]
fn winding_autoplay_back_and_playing_in_one_frame_loses_no_slide() {
    let mut game = quick_coach();
    game.act(PlaybackRequest::SetPace(usize::MAX));
    game.press(&[KeyO]);
    game.autoplay_to(200);
    let turn = game.playback().done();
    let watched = game.trace().slides()[..turn].to_vec();
    game.act(PlaybackRequest::SetPace(0));
    game.press(&[Home, Space]);
    game.press(&[Space]);
    game.settle();
    assert!(turn >= 200 && game.coach().autoplay.is_none());
    assert_eq!(game.trace().slides().get(..turn), Some(&watched[..]));
}
