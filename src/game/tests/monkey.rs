//! Random actions across every tab. `TILEFARM_ACTIONS=100000` makes the run a long one.

use crate::{
    Seed,
    farm::planner::Effort,
    farm::{Cell, Extent, Preset, Strategy},
    game::{
        Launch, Rehearsal, Screen,
        action::Action,
        board::{ClassicAction, CoachAction, Table, TableAction},
        course::{CourseAction, SCENES},
        field::{CactusSize, CodeAction, FarmAction, Paddock, Plot, Rooted, Run, Sowing},
        preferences::Preference,
        puzzles::PuzzleAction,
        stage::{Canvas, Click, OnStage, Stage, Transport},
        study::StudyAction,
        workbench::ScriptAction,
    },
    language::Language,
    puzzles::{Kind, PuzzleId},
    scene::{Clock, FarmSetup, FarmView, TileView},
    script::{Rules, Sorter},
    seed::Rng,
    tiles::{Side, Slide, Spot},
};
use bevy::prelude::*;

const USUAL_ACTIONS: usize = 4000;

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())].clone()
}

fn any_action(rng: &mut Rng, game: &mut Rehearsal) -> Option<Action> {
    use Transport::*;
    let (small, other) = (1 + rng.below(9) as u8, 1 + rng.below(9) as u8);
    let (seed, slide, yes) =
        (Seed(rng.below(99) as u64), pick(rng, &Slide::ALL), rng.below(2) == 0);
    let sorters: Vec<_> =
        Sorter::ready_made().map(|sorter| sorter.with_effort(Effort::MIN)).collect();
    let (sorter, kind) = (pick(rng, &sorters), pick(rng, &Kind::ALL));
    let (screen, stage) =
        (*game.0.world().resource::<Screen>(), game.0.world().resource::<Stage>().area);
    let point = stage.size() * vec2(rng.below(100) as f32, rng.below(100) as f32) / 100.0;
    let choices: Vec<Action> = match (rng.below(20), screen) {
        (0, _) => vec![pick(rng, &Screen::TABS).into()],
        (1, _) => {
            game.resize(1.0 + rng.below(2000) as f32, 1.0 + rng.below(1200) as f32);
            vec![
                Preference::Dark(yes).into(),
                Preference::ReducedMotion(yes).into(),
                Preference::Language(pick(rng, &Language::ALL)).into(),
            ]
        }
        (2 | 3, _) => {
            return game.0.world().resource::<Canvas>().answer(Click { at: point, secondary: yes });
        }
        (4..=8, _) => [
            PlayOrPause,
            StepBack,
            StepBack,
            StepForward,
            ToStart,
            ToEnd,
            Faster,
            Slower,
            Seek(rng.below(900) as f64),
        ]
        .map(Action::from)
        .into(),
        (9..=16, Screen::Classic | Screen::Solver) => vec![TableAction::Slide(slide).into()],
        (_, Screen::Classic) => vec![
            ClassicAction::NewGame(seed).into(),
            ClassicAction::TakeBack(rng.below(3)).into(),
            ClassicAction::SetSide(Side::clamped(small.clamp(3, 8)), seed).into(),
            TableAction::Solve.into(),
            pick(
                rng,
                &[
                    CoachAction::Hint,
                    CoachAction::ToggleAutoplay,
                    CoachAction::Review,
                    CoachAction::CloseReview,
                ],
            )
            .into(),
        ],
        (_, Screen::Solver) => {
            let spot = Spot { row: small, column: other };
            let view = TableAction::SetView(pick(rng, &TileView::ALL));
            [
                TableAction::Deal(Side::clamped(small), seed),
                TableAction::Solve,
                TableAction::CancelSolve,
                TableAction::SetEditing(yes),
                TableAction::Raise(spot),
                view,
            ]
            .map(Action::from)
            .into()
        }
        (9..=15, Screen::Puzzles) => {
            vec![PuzzleAction::Steer(slide).into(), PuzzleAction::Push(slide).into()]
        }
        (_, Screen::Puzzles) => {
            let level = PuzzleAction::Open(PuzzleId::Level { kind, index: rng.below(20) });
            let actions = [
                level,
                PuzzleAction::Retry,
                PuzzleAction::Hint,
                PuzzleAction::ShowMe,
                PuzzleAction::Next,
                PuzzleAction::ShowMap(None),
            ];
            actions.map(Action::from).into_iter().chain([FarmAction::Harvest.into()]).collect()
        }
        (9..=14, Screen::Farm | Screen::Race) => {
            let sowing = Sowing {
                extent: Extent::clamped(small, if yes { other } else { 1 }),
                preset: pick(rng, Preset::ALL),
                seed,
            };
            let view = Some(pick(rng, &FarmView::ALL[..5])).filter(|_| yes);
            let edit = FarmAction::Grow(Cell { x: small, y: other });
            [
                FarmAction::Sow(sowing),
                FarmAction::SetView(view),
                FarmAction::Harvest,
                FarmAction::ToggleCloseUp,
                if yes { FarmAction::ChangeEffort(-1) } else { FarmAction::StopPlanning },
                FarmAction::SetEditing(yes),
                edit,
            ]
            .map(Action::from)
            .into()
        }
        (_, Screen::Farm) => vec![
            FarmAction::Choose(sorter).into(),
            CodeAction::NextLine.into(),
            CodeAction::PreviousLine.into(),
            ScriptAction::Example(Rules::CactusSingle).into(),
        ],
        (_, Screen::Race) => {
            let race = game.all::<(&Paddock, &OnStage)>().next()?.0.setup.clone();
            let study = StudyAction::Start(
                FarmSetup { trials: 3, sorters: race.sorters[..1].into(), ..race }.into(),
            );
            vec![
                FarmAction::Enter(sorter, yes).into(),
                FarmAction::SetClock(if yes { Clock::Ticks } else { Clock::GameTicks }).into(),
                study.into(),
            ]
        }
        (_, Screen::Trials) => vec![StudyAction::Leave.into()],
        (_, Screen::Lessons) => [
            CourseAction::Begin(pick(rng, &SCENES)),
            CourseAction::Next,
            CourseAction::Next,
            CourseAction::Back,
            CourseAction::TryStep,
        ]
        .map(Action::from)
        .into(),
    };
    Some(pick(rng, &choices))
}

fn assert_entities_match_the_rules(game: &mut Rehearsal, context: &str) {
    let done = game.playback().done();
    let show = game.all::<(Entity, &OnStage)>().next().unwrap().0;
    if let Some(board) = game.0.world().get::<Table>(show).map(|table| table.game.board(done)) {
        assert_eq!(game.board_of_entities(), board, "{context}");
    }
    let world = game.0.world();
    for &lane in world.get::<Children>(show).into_iter().flatten() {
        let Some((run, plot)) = world.get::<Run>(lane).zip(world.get::<Plot>(lane)) else {
            continue;
        };
        let farm = run.trace().farm_at(plot.position);
        let cactus = |&child| {
            Some((
                farm.extent().index(world.get::<Rooted>(child)?.0),
                world.get::<CactusSize>(child)?.0,
            ))
        };
        let mut cacti: Vec<_> =
            world.get::<Children>(lane).into_iter().flatten().filter_map(cactus).collect();
        cacti.sort();
        let by_the_rules: Vec<_> =
            farm.cacti().map(|(cell, cactus)| (farm.extent().index(cell), cactus.size)).collect();
        assert!(plot.farm == farm && cacti == by_the_rules, "{context}");
    }
}

/// Puts every tab back to one known state, and counts the entities.
fn entities_at_rest(game: &mut Rehearsal) -> usize {
    let lanes = |count| Strategy::ALL[..count].iter().copied().map(Sorter::BuiltIn).collect();
    let paddock = |count| {
        FarmAction::Stage(
            FarmSetup::new(Launch::new(Screen::Farm, Seed(1)).series, lanes(count)).into(),
        )
        .into()
    };
    let steps: [Action; 12] = [
        StudyAction::Leave.into(),
        paddock(2),
        Screen::Farm.into(),
        paddock(1),
        CourseAction::List.into(),
        PuzzleAction::ShowMap(None).into(),
        Screen::Solver.into(),
        TableAction::Deal(Side::CLASSIC, Seed(1)).into(),
        Screen::Classic.into(),
        ClassicAction::SetSide(Side::CLASSIC, Seed(1)).into(),
        ClassicAction::NewGame(Seed(1)).into(),
        Transport::ToStart.into(),
    ];
    steps.into_iter().for_each(|step| game.act(step));
    game.frames(100);
    // The canvas's own entities come and go with the captions.
    game.all::<(Entity, Option<&Text2d>, Option<&Sprite>, Option<&ChildOf>)>()
        .filter(|(_, text, sprite, parent)| {
            parent.is_some() || (text.is_none() && sprite.is_none())
        })
        .count()
}

#[test]
fn random_actions_leave_no_panic_no_wrong_entity_and_no_stray_one() {
    let actions =
        std::env::var("TILEFARM_ACTIONS").map_or(USUAL_ACTIONS, |count| count.parse().unwrap());
    let (mut game, mut rng) = (Rehearsal::on(Screen::Classic), Seed(6).rng());
    let at_first = entities_at_rest(&mut game);
    for number in 0..actions {
        let Some(action) = any_action(&mut rng, &mut game) else { continue };
        let context = format!("action {number}: {:.200}", format!("{action:?}"));
        game.act(action);
        assert_entities_match_the_rules(&mut game, &context);
    }
    assert_eq!(entities_at_rest(&mut game), at_first);
    let drawn = game.0.world().resource::<Canvas>().len();
    assert_eq!(
        game.all::<(AnyOf<(&Text2d, &Sprite)>, Has<ChildOf>)>()
            .filter(|&(_, has_parent)| !has_parent)
            .count(),
        drawn
    );
}
