use super::*;
use crate::{
    farm::{Cell, Command, DroneId, Extent, Farm, Field, Preset, Size, Strategy},
    script::Sorter,
};

fn random(side: u8) -> Field {
    Preset::Random.field(Extent::clamped(side, side), Seed(2))
}

impl HeadlessGame {
    #[track_caller]
    pub(super) fn assert_entities_show(&mut self, farm: &Farm) {
        let mut cacti: Vec<_> = self
            .all::<(&CactusPosition, &CactusSize, &CactusCondition)>()
            .map(|(cell, size, &condition)| (cell.0, size.0, condition == CactusCondition::InOrder))
            .collect();
        cacti.sort_by_key(|&(cell, ..)| farm.extent().index(cell));
        let by_the_rules: Vec<_> =
            farm.cacti().map(|(cell, cactus)| (cell, cactus.size, farm.in_order(cell))).collect();
        assert_eq!(cacti, by_the_rules);
        let mut drones: Vec<_> = self
            .all::<&DronePosition>()
            .filter_map(|position| position.0)
            .map(|cell| farm.extent().index(cell))
            .collect();
        let mut flying: Vec<_> = farm.drones().map(|(_, cell)| farm.extent().index(cell)).collect();
        drones.sort_unstable();
        flying.sort_unstable();
        assert_eq!(drones, flying);
    }

    /// The farm that a lane's entities make up, and the farm that its trace has at that step.
    pub(super) fn farms_of(&mut self, lane: Entity) -> (Farm, Farm) {
        let read = |In(lane), lanes: Query<(&Lane, &Run)>, entities: FarmEntities| {
            let (lane, run) = lanes.get(lane).unwrap();
            (entities.read(lane), run.trace().farm_at(lane.steps_done))
        };
        self.0.world_mut().run_system_cached_with(read, lane).unwrap()
    }

    fn next_command(&mut self) -> Command {
        self.all::<&CommandQueue>().next().unwrap().0[0].step.command
    }

    pub(super) fn position(&mut self) -> usize {
        self.all::<&Lane>().next().unwrap().steps_done
    }

    pub(super) fn harvested(&mut self) -> Option<u64> {
        self.all::<&HarvestAnimation>().next().map(|harvesting| harvesting.harvest.amount())
    }
}

#[test]
fn the_drone_takes_exactly_one_command_from_its_queue_each_update() {
    let field = random(5);
    let trace = Strategy::Cocktail.sort(&field);
    let mut game = HeadlessGame::of_farm(field.clone(), Strategy::Cocktail);
    let mut farm = Farm::planted(&field);
    for position in 0..trace.len() {
        let command = game.next_command();
        assert_eq!(command, trace.step(position).unwrap().command);
        farm.apply(DroneId::FIRST, command);
        game.press(if position == 0 { &[Space] } else { &[] });
        assert_eq!(game.position(), position + 1);
        game.assert_entities_show(&farm);
    }
    assert!(farm.is_sorted() && !game.playback().is_playing());
}

#[test]
fn the_entities_match_the_rules_after_every_step_back_and_every_seek() {
    let field = random(4);
    let trace = Strategy::Bubble.sort(&field);
    let mut game = HeadlessGame::of_farm(field, Strategy::Bubble);
    game.act(PlaybackRequest::ToEnd);
    for position in (0..trace.len()).rev() {
        game.press(&[ArrowLeft]);
        game.settle();
        game.assert_entities_show(&trace.farm_at(position));
        assert_eq!(game.next_command(), trace.step(position).unwrap().command);
    }
    let field = random(48);
    let trace = Strategy::Bubble.sort(&field);
    game.act(FieldRequest::Load(field));
    game.wait_for_work();
    for position in [trace.len(), 3, 100_000, 100_050, 99_999, 0] {
        game.seek(position);
        game.assert_entities_show(&trace.farm_at(position));
    }
}

#[test]
fn a_cactus_keeps_its_entity_as_it_is_carried() {
    let mut game = HeadlessGame::of_farm(Field::of("2 3 4 5 1"), Strategy::Bubble);
    let at = |game: &mut HeadlessGame, x| {
        game.all::<(Entity, &CactusPosition)>()
            .find(|(_, cell)| cell.0 == Cell { x, y: 0 })
            .unwrap()
            .0
    };
    let turtle = at(&mut game, 4);
    game.act(PlaybackRequest::ToEnd);
    assert_eq!(at(&mut game, 0), turtle);
}

#[test]
fn the_slowest_pace_takes_a_second_a_command_and_the_fastest_thousands_a_frame() {
    let mut game = HeadlessGame::of_farm(random(32), Strategy::Bubble);
    game.act(PlaybackRequest::SetPace(0));
    game.press(&[Space]);
    game.frames(149);
    assert!((game.playback().time() - 2.5).abs() < 0.02);
    game.act(PlaybackRequest::SetPace(usize::MAX));
    assert_eq!(game.position(), 10_003);
}

#[test]
fn switching_strategy_in_a_run_starts_the_new_one_on_the_same_field() {
    let field = random(6);
    let mut game = HeadlessGame::of_farm(field.clone(), Strategy::Bubble);
    game.press(&[Space]);
    game.frames(90);
    game.act(LaneRequest::Choose(Sorter::BuiltIn(Strategy::Cocktail)));
    game.frames(59);
    assert_eq!(game.position(), 60);
    game.assert_entities_show(&Strategy::Cocktail.sort(&field).farm_at(60));
}

#[test]
fn a_finished_sort_ends_in_the_full_harvest_counted_up() {
    let mut game = HeadlessGame::of_farm(random(32), Strategy::Cocktail);
    game.act(PlaybackRequest::ToEnd);
    assert_eq!(game.harvested(), Some(1_048_576));
    game.frames(80);
    assert!((2..1024).contains(&game.all::<&HarvestAnimation>().next().unwrap().counted()));
    game.frames(150);
    game.assert_says("1,024 × 1,024 = 1,048,576");
}

#[test]
fn a_harvest_at_any_moment_points_out_what_stopped_it_and_the_run_goes_on() {
    let mut game = HeadlessGame::of_farm(Field::of("1 5 3/4 9 7/3 3 2"), Strategy::Bubble);
    game.press(&[KeyH]);
    assert_eq!(game.harvested(), Some(1));
    game.assert_says("2 ringed cacti");
    game.press(&[Space]);
    assert_eq!((game.harvested(), game.position()), (None, 1));
}

#[test]
fn the_pair_being_compared_is_shown() {
    let mut game = HeadlessGame::of_farm(Field::of("7 3 9"), Strategy::Bubble);
    game.assert_says("7 3 > Swap");
    game.seek(2);
    game.assert_says("7 9 < In order");
}

#[test]
fn clicks_edit_the_starting_field() {
    let mut game = HeadlessGame::of_farm(Field::of("1 9 2"), Strategy::Bubble);
    game.act(EditFieldRequest::SetEditing(true));
    let middle = game
        .all::<(&CactusPosition, &Transform)>()
        .find(|(cell, _)| cell.0.x == 1)
        .unwrap()
        .1
        .translation;
    assert!(game.0.world().resource::<PictureArea>().rect.contains(vec2(middle.x, -middle.y)));
    for (secondary, row) in [(true, "1 8 2"), (false, "1 9 2"), (false, "1 0 2")] {
        game.click(vec2(middle.x, -middle.y), secondary);
        game.assert_entities_show(&Farm::planted(&Field::of(row)));
    }
}

#[test]
fn with_the_drone_system_off_neither_the_cacti_nor_the_picture_move() {
    let field = Field::of("3 2 1");
    let mut game = HeadlessGame::of_farm(field.clone(), Strategy::Bubble);
    game.0.configure_sets(Update, FarmSet::Drones.run_if(|| false));
    game.press(&[Space]);
    game.frames(3);
    assert_eq!((game.playback().done(), game.position()), (4, 0));
    game.assert_entities_show(&Farm::planted(&field));
    game.assert_says("Moves 0 + Swaps 0 = Ticks 0");
}

#[test]
fn the_drone_system_works_on_the_components_and_the_picture_shows_them() {
    let mut game = HeadlessGame::of_farm(Field::of("7 3 9"), Strategy::Bubble);
    let (seven, _) =
        game.all::<(Entity, &CactusSize)>().find(|(_, size)| size.0.get() == 7).unwrap();
    game.0.world_mut().get_mut::<CactusSize>(seven).unwrap().0 = Size::clamped(8);
    game.frames(1);
    game.assert_says("8 3 > Swap");
    game.press(&[Space]);
    let mut expected = Farm::planted(&Field::of("8 3 9"));
    expected.apply(DroneId::FIRST, Command::Swap(crate::farm::Direction::East));
    game.assert_entities_show(&expected);
}

#[test]
fn a_stopped_harvest_counts_all_that_is_out_of_order() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(FieldRequest::Load(Field::of("1 5 3/4 9 7/3 3 2")));
    game.act(HarvestRequest);
    game.frames(3);
    game.assert_says("Stopped at the 2 ringed cacti. Out of order in all: 8.");
}

#[test]
fn on_a_large_field_only_a_moving_cactus_is_a_sprite() {
    let field = Preset::Reversed.field(Extent::clamped(20, 20), Seed(1));
    let first_swap = Strategy::Bubble.sort(&field).plan().unwrap().find('e').unwrap();
    let mut game = HeadlessGame::of_farm(field, Strategy::Bubble);
    let mut sprites_and_image_at = |time: f64| {
        let world = game.0.world_mut();
        let mut playback = world.query_filtered::<&mut Playback, With<Active>>();
        playback.single_mut(world).unwrap().rest_at(time);
        game.frames(2);
        let image = game.all::<(&GridImage, &Sprite)>().next().unwrap().1.image.clone();
        let pixels = game.0.world().resource::<Assets<Image>>().get(&image).unwrap().data.clone();
        let is_lifted = |(_, transform): &(&Sprite, &Transform)| transform.scale.x > 1.0;
        assert_eq!(game.all::<(&Cactus, &Sprite)>().count(), 0);
        (game.all::<(&Sprite, &Transform)>().filter(is_lifted).count(), pixels.unwrap())
    };
    let [before, during, after, back] =
        [0.0, 0.5, 1.0, 0.0].map(|time| sprites_and_image_at(first_swap as f64 + time));
    assert_eq!([before.0, during.0, after.0], [0, 2, 0]);
    assert!(before.1 != during.1 && during.1 != after.1 && after.1 != before.1 && back == before);
}

#[test]
fn a_swap_changes_only_the_components_that_differ_and_playing_leaves_the_session_alone() {
    let mut game =
        HeadlessGame::of_farm(Field::of("1 2 3 4 5 6 7 8/2 1 3 4 5 6 7 8"), Strategy::Bubble);
    game.frames(2);
    let count_changes = |moved: Query<(), Changed<CactusPosition>>,
                         resized: Query<(), Changed<CactusSize>>,
                         soil: Query<(), Changed<Soil>>,
                         sessions: Query<(), Changed<FarmSession>>| {
        [moved.count(), resized.count(), soil.count(), sessions.count()]
    };
    let changes = game.0.world_mut().register_system(count_changes);
    game.0.world_mut().run_system(changes).unwrap();
    game.press(&[Space]);
    assert_eq!(game.0.world_mut().run_system(changes).unwrap(), [2, 0, 0, 0]);
}
