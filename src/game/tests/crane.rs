//! The crane in the window: its entity, its switch, its bars and their sounds.

use super::{races::built_in, *};
use crate::{
    farm::{Command, Extent, Field, Preset, Reach, Strategy, planner::Effort},
    scene::FarmView,
    script::{Program, Sorter},
    sound::Sound,
};

fn shuffled(width: u8) -> Field {
    Preset::Shuffled.field(Extent::clamped(width, 1), Seed(1))
}

fn with_crane(field: Field, strategy: Strategy) -> HeadlessGame {
    let mut game = HeadlessGame::of_farm(field, strategy);
    game.act(LaneRequest::SetReach(Reach::Anywhere));
    game.wait_for_work();
    game
}

impl HeadlessGame {
    /// Takes the sizes of the comparison notes that have been played.
    fn take_notes(&mut self) -> Vec<f32> {
        let cues = self.0.world_mut().resource_mut::<SoundQueue>().take();
        let size = |sound| if let Sound::Compare { size } = sound { Some(size) } else { None };
        cues.into_iter().filter_map(|cue| size(cue.sound)).collect()
    }
}

#[test]
fn the_crane_takes_one_command_from_its_queue_each_frame_and_the_entities_follow() {
    let field = shuffled(9);
    let trace = Strategy::MergeSort.sort(&field.clone().with_reach(Reach::Anywhere));
    let mut game = with_crane(field, Strategy::MergeSort);
    let lane = game.all::<(&Children, &Active)>().next().unwrap().0[0];
    let mut most_set_aside = 0;
    for position in 0..trace.len() {
        let (queue, _) = game.all::<(&CommandQueue, &Crane)>().next().unwrap();
        assert_eq!(queue.0[0].step, trace.step(position).unwrap());
        game.press(if position == 0 { &[Space] } else { &[] });
        assert_eq!(game.farms_of(lane).0, trace.farm_at(position + 1));
        most_set_aside = most_set_aside.max(game.all::<&SpareSlot>().flat_map(|it| it.0).count());
    }
    assert_eq!(most_set_aside, 9);
    game.act(LaneRequest::SetReach(Reach::Neighbours));
    game.wait_for_work();
    assert_eq!(game.all::<&Crane>().count(), 0);
}

#[test]
fn the_counters_add_a_cranes_comparisons_and_swaps_and_a_drones_are_shown_apart() {
    let mut game = with_crane(Field::of("5 2 3 4 1"), Strategy::Selection);
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("Comparisons 10 + Swaps 1 = Ticks 11");
    let script = "a = measure()\nif a > measure(East):\n    swap(East)\nmove(East)";
    game.act(LaneRequest::Run(Program::from_text("mine.py", script, None).unwrap(), None));
    game.wait_for_work();
    game.seek(1);
    assert_eq!(game.setup().reach, Reach::Neighbours);
    game.assert_says("Comparisons 1");
}

#[test]
fn a_cranes_script_takes_the_crane_and_can_be_stepped_through() {
    let mut game = HeadlessGame::of_farm(Field::of("3 2 1"), Strategy::Bubble);
    let script = Program::from_text("mine.py", "if compare(0, 2) > 0:\n    exchange(0, 2)", None);
    game.act(LaneRequest::Choose(Sorter::Script(script.unwrap())));
    game.wait_for_work();
    game.seek(0);
    let mut next_commands = Vec::new();
    for _ in 0..3 {
        game.settle();
        let (queue, _) = game.all::<(&CommandQueue, &Crane)>().next().unwrap();
        next_commands.extend(queue.0.front().map(|queued| queued.step.command));
        game.act(CodeRequest::NextLine);
    }
    next_commands.dedup();
    let is_in_order = matches!(next_commands[..], [Command::Compare(_), Command::Exchange(_)]);
    assert!(is_in_order, "{next_commands:?}");
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("The script sorted the field");
}

#[test]
fn one_switch_turns_a_race_round_and_the_verdict_says_why() {
    let strategies = [Strategy::Insertion, Strategy::Quicksort];
    let mut game = HeadlessGame::race(built_in(&strategies), shuffled(40));
    let tallies = |reach| strategies.map(|it| it.sort(&shuffled(40).with_reach(reach)).tally());
    game.act(PlaybackRequest::ToEnd);
    let [_, quicksort] = tallies(Reach::Neighbours).map(|tally| grouped(tally.ticks));
    game.assert_says("1st Insertion");
    game.assert_says("With a crane, Quicksort wins.");
    game.assert_says(&format!("Quicksort takes {quicksort} ticks."));
    game.act(LaneRequest::SetReach(Reach::Anywhere));
    game.wait_for_work();
    game.act(PlaybackRequest::ToEnd);
    let [insertion, quicksort] = tallies(Reach::Anywhere).map(|tally| tally.ticks);
    game.assert_says("1st Quicksort");
    game.assert_says("With a drone, Insertion wins.");
    game.assert_says(&format!("Insertion loses: {insertion} ticks to {quicksort}."));
}

#[test]
fn the_planner_and_the_crane_refuse_each_other_in_a_race() {
    let planner = Sorter::Planner(Effort::MIN);
    let mut game = HeadlessGame::on(race::SCREEN);
    game.act(LaneRequest::SetReach(Reach::Anywhere));
    game.act(LaneRequest::SetRacing(planner.clone(), true));
    assert!(game.problem().contains("cannot use the crane") && game.setup().sorters.len() == 2);
    game.act(LaneRequest::SetReach(Reach::Neighbours));
    game.act(LaneRequest::SetRacing(planner, true));
    game.act(LaneRequest::SetReach(Reach::Anywhere));
    assert!(game.problem().contains("cannot use the crane"));
    assert_eq!(game.setup().reach, Reach::Neighbours);
}

#[test]
fn the_reach_is_there_after_a_restart() {
    let saves = tempfile::tempdir().unwrap();
    let mut game = HeadlessGame::saving_in(saves.path());
    game.act(farm::SCREEN);
    game.act(LaneRequest::Choose(Sorter::BuiltIn(Strategy::Heapsort)));
    game.act(LaneRequest::SetReach(Reach::Anywhere));
    drop(game);
    let setup = HeadlessGame::saving_in(saves.path()).setup();
    assert_eq!((setup.reach, setup.sorters[0].name()), (Reach::Anywhere, "heapsort"));
}

#[test]
fn a_long_row_is_bars_unless_the_cacti_are_asked_for() {
    let view = |game: &mut HeadlessGame| game.setup().shown_view();
    assert_eq!(view(&mut HeadlessGame::of_farm(shuffled(16), Strategy::Bubble)), FarmView::Field);
    let mut game = HeadlessGame::of_farm(shuffled(17), Strategy::Bubble);
    let cacti_shown = |game: &mut HeadlessGame| {
        game.all::<(&Cactus, &Sprite, &Transform)>().filter(|(.., it)| it.scale.x > 0.0).count()
    };
    assert_eq!((view(&mut game), cacti_shown(&mut game)), (FarmView::Bars, 0));
    game.act(ViewRequest::Show(Some(FarmView::Field)));
    assert_eq!(cacti_shown(&mut game), 17);
    game.act(ViewRequest::Show(None));
    assert_eq!(cacti_shown(&mut game), 0);
}

#[test]
fn a_comparison_sounds_its_two_sizes_and_the_sweep_all_of_them_in_order() {
    let mut game = with_crane(Field::of("10 5 20 15"), Strategy::Selection);
    game.take_notes();
    game.press(&[Space]);
    assert_eq!(game.take_notes(), [0.5, 0.25]);
    while game.playback().is_playing() {
        game.take_notes();
        game.frames(1);
    }
    game.take_notes();
    game.rest();
    let mut sweep = game.take_notes();
    sweep.dedup();
    assert_eq!(sweep, [0.25, 0.5, 0.75, 1.0]);
    assert_eq!(game.harvested(), None);
    game.act(PlaybackRequest::ToStart);
    game.act(PlaybackRequest::ToEnd);
    game.rest();
    assert_eq!(game.take_notes(), [0.0; 0]);
}
