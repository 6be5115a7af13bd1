use super::*;
use crate::{
    farm::{Extent, Field, Preset, Strategy},
    scene::{Clock, FarmSetup, FarmView, Results},
    script::{FileId, Program, Sorter},
};

const SIX: &[Strategy] = Strategy::ALL.split_at(6).0;

impl HeadlessGame {
    pub(super) fn race(racers: Vec<Sorter>, field: Field) -> Self {
        let mut game = Self::launch(Launch { racers, ..Launch::new(race::SCREEN, Seed(1)) });
        game.act(FieldRequest::Load(field));
        game.wait_for_work();
        game
    }

    pub(super) fn setup(&mut self) -> FarmSetup {
        self.all::<(&FarmSession, &Active)>().next().unwrap().0.setup.clone()
    }
}

pub(super) fn built_in(strategies: &[Strategy]) -> Vec<Sorter> {
    strategies.iter().copied().map(Sorter::BuiltIn).collect()
}

fn script(name: &str, text: &str) -> Sorter {
    Sorter::Script(Program::from_text(name, text, None).unwrap())
}

#[test]
fn all_lanes_move_together_forwards_and_back() {
    let field = Preset::Random.field(Extent::default(), Seed(4));
    let traces: Vec<_> = SIX.iter().map(|strategy| strategy.sort(&field)).collect();
    let mut game = HeadlessGame::race(built_in(SIX), field);
    for time in [1, 300, 299, 700, 5, 0] {
        game.seek(time);
        let lanes = game.all::<(&Children, &Active)>().next().unwrap().0.to_vec();
        for (lane, trace) in lanes.into_iter().zip(&traces) {
            assert_eq!(game.farms_of(lane).0, trace.farm_at(time));
        }
    }
}

#[test]
fn the_finish_gives_places_and_says_why_from_the_counts() {
    let mut game = HeadlessGame::race(
        built_in(&[Strategy::Bubble, Strategy::Cocktail]),
        Field::of("2 3 4 5 1"),
    );
    game.seek(16);
    game.assert_says("1st Cocktail 16 ticks");
    assert!(!game.captions().concat().contains("2nd"));
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("16 12 4 Cocktail 28 24 4 Bubble");
    game.assert_says("Cocktail won on travel: the same swaps as Bubble, but 12 fewer moves.");
}

#[test]
fn a_lane_that_gives_up_or_fails_gets_no_place() {
    let lanes = vec![
        script("lazy.py", "pass"),
        script("broken.py", "move(East)\nmvoe(East)"),
        Sorter::BuiltIn(Strategy::Bubble),
    ];
    let mut game = HeadlessGame::race(lanes, Field::of("2 1"));
    game.act(PlaybackRequest::ToEnd);
    for words in
        ["Unsorted lazy.py", "Error broken.py", "1st Bubble", "Only Bubble sorted its field."]
    {
        game.assert_says(words);
    }
}

#[test]
fn thinking_is_free_in_ticks_and_counts_in_game_ticks() {
    let lanes = vec![
        script("slow.py", "for i in range(900):\n    i += 1\nswap(East)"),
        script("brisk.py", "swap(East)\nmove(East)"),
    ];
    let mut game = HeadlessGame::race(lanes, Field::of("2 1"));
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("1st slow.py");
    game.act(RaceRequest::SetClock(Clock::GameTicks));
    game.wait_for_work();
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("1st brisk.py 400 game ticks");
    game.assert_says("spent less time on the rest of its code");
}

#[test]
fn a_race_keeps_two_to_six_lanes() {
    let mut game = HeadlessGame::on(race::SCREEN);
    game.act(LaneRequest::SetRacing(Sorter::BuiltIn(Strategy::Bubble), false));
    assert_eq!(game.setup().sorters.len(), 2);
    built_in(Strategy::ALL)
        .into_iter()
        .chain([script("seventh.py", "")])
        .for_each(|sorter| game.act(LaneRequest::SetRacing(sorter, true)));
    assert_eq!(game.all::<&Lane>().count(), 6);
}

#[test]
fn lanes_are_legible_in_any_number_view_and_shape() {
    for count in [2, 3, 6] {
        let mut game = HeadlessGame::race(built_in(&Strategy::ALL[..count]), Field::of("1"));
        for (width, height, view) in [
            (8, 8, FarmView::Field),
            (16, 16, FarmView::Heat),
            (12, 1, FarmView::Weave),
            (3, 9, FarmView::Field),
        ] {
            game.act(FieldRequest::Generate(FieldSpec {
                extent: Extent::clamped(width, height),
                preset: Preset::Random,
                seed: Seed(1),
            }));
            game.act(ViewRequest::Show(Some(view)));
            game.wait_for_work();
            game.act(PlaybackRequest::ToEnd);
            for (across, down) in [
                (584.0, 508.0),
                (1650.0, 965.0),
                (1080.0, 1920.0),
                (1080.0, 1080.0),
                (3840.0, 2160.0),
            ] {
                game.resize(across, down);
                game.assert_legible(&format!(
                    "{count} lanes of {width}×{height} at {across}×{down}"
                ));
            }
        }
    }
}

#[test]
fn run_many_exports_each_trial_and_a_dot_opens_its_race() {
    let mut game = HeadlessGame::on(race::SCREEN);
    let setup = FarmSetup { trials: 30, ..game.setup() };
    game.act(RaceRequest::RunMany(setup.into()));
    game.wait_for_work();
    let all = game.all::<&Trials>().next().unwrap().results.clone().unwrap();
    let Results::Sorts(results) = &all else { panic!() };
    let slowest = *results[0].trials.iter().max_by_key(|trial| trial.tally.ticks).unwrap();
    let tally =
        Strategy::Bubble.sort(&Preset::Random.field(Extent::default(), slowest.seed)).tally();
    let csv = all.csv(&game.all::<&Trials>().next().unwrap().setup);
    assert_eq!(csv.lines().count(), 61);
    assert!(csv.contains(&format!(
        "\nbubble,8,8,{},{},{},{},true\n",
        slowest.seed, tally.ticks, tally.moves, tally.swaps
    )));

    // The pointer sweeps in from the right, and the first dot that it meets is the outlier.
    let picture = game.0.world().resource::<PictureArea>().rect;
    let sweep = (0..picture.width() as u16).rev().step_by(12).flat_map(|x| {
        (0..picture.height() as u16 / 2).step_by(40).map(move |y| vec2(x.into(), y.into()))
    });
    let tip = format!("Seed {}:", slowest.seed);
    let on_the_dot = sweep
        .filter(|point| point.x < 0.6 * picture.width())
        .find(|&point| game.tip_at(point).contains(&tip));
    game.click(on_the_dot.unwrap(), false);
    assert_eq!((game.setup().series.seed, game.screen()), (slowest.seed, race::SCREEN));
}

#[test]
fn a_long_race_is_dropped_on_another_screen_and_comes_back_at_its_playhead() {
    let mut game = HeadlessGame::on(race::SCREEN);
    let (spec, _) = FarmSession::new(game.setup()).spec();
    for (side, runs_dropped) in [(32, 0), (100, 2)] {
        game.act(FieldRequest::Generate(FieldSpec { extent: Extent::clamped(side, side), ..spec }));
        game.wait_for_work();
        game.seek(20_000);
        let runs = game.all::<&Run>().count();
        game.act(HOME);
        game.frames(1);
        assert_eq!(runs - game.all::<&Run>().count(), runs_dropped);
        game.act(race::SCREEN);
        game.wait_for_work();
        assert_eq!((game.playback().time(), game.position()), (20_000.0, 20_000));
    }
}

#[test]
fn a_long_race_is_kept_on_another_screen_while_a_script_runs_or_is_being_debugged() {
    let breakpoint = CodeRequest::ToggleBreakpoint(FileId::MAIN, 1);
    for (text, request, runs_dropped) in [
        ("move(East)\n", None, 3),
        ("while True:\n    move(East)\n", None, 0),
        ("move(East)\n", Some(breakpoint), 0),
        ("move(East)\nmove(West)\n", Some(CodeRequest::NextLine), 0),
    ] {
        let racers = [vec![script("mine.py", text)], built_in(&SIX[..2])].concat();
        let field = Preset::Random.field(Extent::clamped(100, 100), Seed(1));
        let mut game = HeadlessGame::race(racers, field);
        game.act(PlaybackRequest::ToStart);
        request.into_iter().for_each(|request| game.act(request));
        let runs = game.all::<&Run>().count();
        game.act(HOME);
        game.frames(1);
        assert_eq!(runs - game.all::<&Run>().count(), runs_dropped, "{text} {request:?}");
    }
}

#[test]
fn a_field_whose_cells_are_smaller_than_a_pixel_is_painted_to_its_edges() {
    let field = Preset::Sorted.field(Extent::clamped(100, 100), Seed(1));
    let mut game = HeadlessGame::race(built_in(SIX), field);
    let mut sides = Vec::new();
    for width in (200..400).step_by(13) {
        game.resize(width as f32, 500.0);
        let (sprite, _) = game.all::<(&Sprite, &GridImage)>().next().unwrap();
        let handle = sprite.image.clone();
        let image = game.0.world().resource::<Assets<Image>>().get(&handle).unwrap();
        let mut pixels = image.data.as_ref().unwrap().chunks(4);
        assert!(pixels.all(|pixel| pixel[3] == 255), "a gap in a picture {width} wide");
        sides.push(image.width());
    }
    assert!(sides.iter().any(|side| (80..100).contains(side)), "{sides:?}");
}
