//! Random requests across every screen. `TILEFARM_ACTIONS=100000` makes the run a long one.

use super::*;
use crate::game::modes::{
    bots::{self, BotRequest},
    pack_editor,
    watched_bot::{BotToRun, ToggleInspection},
};
use crate::{
    farm::{Cell, Extent, Preset, Strategy, planner::Effort},
    game::{
        platform::record::RecordRequest,
        ui::{CopyText, ShowLicences, TransferRequest},
    },
    puzzles::{Kind, PuzzleId},
    scene::{Clock, FarmSetup, FarmView, TileView},
    script::Example,
    script::{Rules, Sorter},
    seed::Rng,
    tiles::{Board, Side, Slide, Spot},
};
use std::collections::BTreeMap;

const USUAL_ACTIONS: usize = 4000;
const LINKS: &str = include_str!("../../../tests/samples/links-v1.txt");

fn pick<T: Clone>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.below(choices.len())].clone()
}

fn sparse_script() -> Sorter {
    Sorter::Script(Example::Sparse.program(Rules::CactusSingle).unwrap())
}

fn any_request(rng: &mut Rng, game: &mut HeadlessGame) -> Option<AnyRequest> {
    use PlaybackRequest::*;
    let small = 1 + rng.below(9) as u8;
    let other = 1 + rng.below(9) as u8;
    let seed = Seed(rng.below(99) as u64);
    let slide = pick(rng, &Slide::ALL);
    let yes = rng.below(2) == 0;
    let sorters: Vec<_> =
        Sorter::ready_made().map(|sorter| sorter.with_effort(Effort::MIN)).collect();
    let sorter = pick(rng, &sorters);
    let kind = pick(rng, &Kind::ALL);
    let world = game.0.world();
    let size = world.resource::<PictureArea>().rect.size();
    let point = size * vec2(rng.below(100) as f32, rng.below(100) as f32) / 100.0;
    let level = PuzzleId::Level { kind, index: rng.below(20) };
    let choices = match (rng.below(23), game.screen()) {
        (0, _) => world.resource::<Screens>().tabs().map(|tab| tab.screen.into()).collect(),
        (1, _) => {
            game.resize(1.0 + rng.below(2000) as f32, 1.0 + rng.below(1200) as f32);
            let language = PreferenceRequest::Language(pick(rng, &Language::ALL));
            requests![PreferenceRequest::Dark(yes), PreferenceRequest::ReducedMotion(yes), language]
        }
        (2 | 3, _) => {
            let on_the_picture =
                world.resource::<Hotspots>().click(Click { at: point, secondary: yes });
            return world.resource::<PictureControls>().request_at(point).or(on_the_picture);
        }
        (4..=8, _) => {
            let seek = Seek(rng.below(900) as f64);
            requests![
                PlayOrPause,
                StepBack,
                StepBack,
                StepForward,
                ToStart,
                ToEnd,
                Faster,
                Slower,
                seek
            ]
        }
        (20 | 21, screen) => {
            let shortcuts = world.resource::<Screens>().shortcuts(screen, &default());
            shortcuts
                .into_iter()
                .flat_map(|it| it.bindings)
                .map(|binding| binding.request)
                .collect()
        }
        (22, _) => requests![
            Import::Text("2 4\n4 2".into()),
            Open(level),
            Open(pick(rng, &SCENES)),
            Open(ScriptFile("assets/scripts/insertion.py".into())),
            Open(ScriptFolder("assets/scripts".into())),
            Import::File("tests/samples/hand-in-v1.handin".into()),
            RecordRequest::Cancel,
            Import::Text(pick(rng, &LINKS.lines().collect::<Vec<_>>()).into()),
            Open(pick(rng, &crate::pack::campaign().levels().take(12).collect::<Vec<_>>())),
            pick(rng, &[map::PacksRequest::AskForPack, map::PacksRequest::OpenExample]),
            RemovePack(crate::pack::Pack::read("", crate::pack::EXAMPLE_PACK).unwrap().into()),
            Open(pick(rng, &Trail::ALL)),
            pick(rng, &[map::Turn::Back, map::Turn::Onward, map::Turn::To(99)]),
            pick(rng, &[TutorialStep::Merge, TutorialStep::Cacti]),
        ],
        (9..=16, classic::SCREEN) => requests![ClassicRequest::Slide(slide)],
        (9..=16, solver::SCREEN) => requests![SolverRequest::Slide(slide)],
        (_, classic::SCREEN) => requests![
            ClassicRequest::NewGame(Some(seed)),
            ClassicRequest::ResumeEarlier(rng.below(3)),
            ClassicRequest::SetSide(Side::clamped(small.clamp(3, 8)), seed),
            ClassicRequest::Solve,
            CoachRequest::Hint,
            CoachRequest::ToggleAutoplay,
            CoachRequest::Review,
            CoachRequest::CloseReview,
        ],
        (_, solver::SCREEN) => requests![
            SolverRequest::Deal(Side::clamped(small), seed),
            SolverRequest::Solve,
            SolverRequest::SolveOn,
            SolverRequest::Cancel,
            SolverRequest::SetEditing(yes),
            SolverRequest::Double(Spot { row: small, column: other }),
            SolverRequest::SetView(pick(rng, &TileView::ALL)),
            TileRequest::SetMoves(small),
        ],
        (_, bots::SCREEN) => requests![
            BotRequest::Write,
            BotRequest::SetGames(small.into()),
            BotRequest::SetSeed(seed),
            ToggleInspection,
            CodeRequest::NextLine,
        ],
        (9..=15, puzzles::SCREEN) => {
            requests![PuzzleRequest::Steer(slide), PuzzleRequest::Push(slide)]
        }
        (_, puzzles::SCREEN) => requests![
            PuzzleRequest::Open(level),
            PuzzleRequest::Retry,
            PuzzleRequest::Hint,
            PuzzleRequest::ShowMe,
            PuzzleRequest::Next,
            PuzzleRequest::ShowMap,
            HarvestRequest,
        ],
        (9..=14, farm::SCREEN | race::SCREEN) => {
            let extent = Extent::clamped(small, if yes { other } else { 1 });
            requests![
                FieldRequest::Generate(FieldSpec { extent, preset: pick(rng, Preset::ALL), seed }),
                ViewRequest::Show(Some(pick(rng, &FarmView::ALL[..6])).filter(|_| yes)),
                HarvestRequest,
                LaneRequest::SetReach(pick(rng, crate::farm::Reach::ALL)),
                ViewRequest::ToggleCloseUp,
                if yes { PlannerRequest::ChangeEffort(-1) } else { PlannerRequest::Stop },
                EditFieldRequest::SetEditing(yes),
                EditFieldRequest::Grow(Cell { x: small, y: other }),
            ]
        }
        (_, farm::SCREEN) => requests![
            LaneRequest::Choose(sorter),
            CodeRequest::NextLine,
            CodeRequest::PreviousLine,
            farm::RankScripts(
                FarmSetup {
                    rules: Some(Rules::CactusSingle),
                    view: FarmView::Trials,
                    trials: 3,
                    ..FarmSetup::new(game.setup().series, vec![sparse_script()])
                }
                .into()
            ),
            ScriptRequest::Example(Example::Sparse, Rules::CactusSingle),
        ],
        (_, race::SCREEN) => {
            let race = game.setup();
            let trials = FarmSetup { trials: 3, sorters: race.sorters[..1].into(), ..race };
            requests![
                LaneRequest::SetRacing(sorter, yes),
                RaceRequest::SetClock(if yes { Clock::Ticks } else { Clock::GameTicks }),
                RaceRequest::RunMany(trials.into()),
            ]
        }
        (_, lessons::SCREEN) => {
            use SceneRequest::*;
            let lesson = pick(rng, &SCENES[..3]);
            let step = Open(pick(rng, &lesson.steps));
            let edits = [
                EditRequest::Move(-1),
                EditRequest::Remove,
                EditRequest::Undo,
                EditRequest::Write {
                    form: Box::new(crate::scene::StepForm { asks: yes, ..default() }),
                    typed_in: None,
                },
                EditRequest::ShowPart(crate::scene::FormPart::Explanation),
                EditRequest::Toggle(crate::scene::Target::Row(1)),
                EditRequest::NewLesson,
                EditRequest::DeleteLesson,
            ];
            let guesses = [QuizRequest::Type('1'), QuizRequest::Enter, QuizRequest::slide(slide)];
            requests![
                Begin(pick(rng, &SCENES)),
                Next,
                Next,
                Back,
                TryStep,
                step,
                pick(rng, &edits),
                pick(rng, &guesses)
            ]
        }
        (_, campaign::SCREEN) => {
            requests![
                CampaignRequest::Run,
                CampaignRequest::Rewind,
                CampaignRequest::Hint,
                CampaignRequest::UseFunction
            ]
        }
        (_, campaign::own_game::SCREEN) => {
            requests![campaign::own_game::OwnGameRequest::Slide(slide)]
        }
        (_, pack_editor::SCREEN) => {
            use pack_editor::PackRequest::*;
            requests![
                NewPack,
                AddFunctionLevel,
                CopyLevel,
                MoveLevel(-1),
                DeleteLevel,
                DeletePack,
                Share
            ]
        }
        (_, class::SCREEN) => requests![
            ClassRequest::MarkAgainst(Basis::Sort(Extent::clamped(small, 1))),
            ClassRequest::OpenCell { row: rng.below(2), column: rng.below(3) },
            ClassRequest::Tick(rng.below(2)),
            ClassRequest::Race,
            ClassRequest::Export,
            ClassRequest::Clear,
        ],
        (_, race::TRIALS_SCREEN) => requests![race::SCREEN],
        _ => world.resource::<Screens>().tabs().map(|tab| tab.screen.into()).collect(),
    };
    Some(pick(rng, &choices))
}

fn assert_entities_match_the_rules(game: &mut HeadlessGame, context: &str) {
    let Some((session, _)) = game.all::<(Entity, &Active)>().next() else { return };
    if game.0.world().get::<TileSession>(session).is_some() {
        let done = game.playback().done();
        return assert_eq!(game.board_of_entities(), game.trace().board(done), "{context}");
    }
    for lane in game.0.world().get::<Children>(session).map(|it| it.to_vec()).unwrap_or_default() {
        let (of_entities, of_trace) = game.farms_of(lane);
        let world = game.0.world();
        let children = world.get::<Children>(lane).unwrap().iter();
        let cacti = children.filter(|&child| world.get::<Cactus>(child).is_some()).count();
        let due = world.get::<CodeCursor>(lane).unwrap().steps_due;
        assert!(of_entities == of_trace && cacti == of_trace.cacti().count(), "{context}");
        assert_eq!(world.get::<Lane>(lane).unwrap().steps_done, due, "{context}");
    }
}

/// Puts every tab back to one known state, and counts the entities under each screen's session.
fn entities_at_rest(game: &mut HeadlessGame) -> BTreeMap<Option<&'static str>, usize> {
    let lanes = |count| Strategy::ALL[..count].iter().copied().map(Sorter::BuiltIn).collect();
    let series = || Launch::new(farm::SCREEN, Seed(1)).series;
    let setup = |count| ReplaceSetup(FarmSetup::new(series(), lanes(count)).into());
    let steps = requests![
        race::SCREEN,
        setup(2),
        farm::SCREEN,
        setup(1),
        SceneRequest::End,
        PuzzleRequest::Open(PuzzleId::Level { kind: Kind::Slides, index: 0 }),
        Open(campaign_level("four-ways")),
        CampaignRequest::UseFunction,
        campaign::own_game::OwnGameRequest::NewGame,
        Open(campaign_level("first-flight")),
        Open(BotToRun(None)),
        BotRequest::SetSeed(Seed(1)),
        TutorialStep::Merge,
        Open(PuzzleBoard(Board::random(Side::CLASSIC, Seed(1)), None)),
        classic::SCREEN,
        ClassicRequest::SetSide(Side::CLASSIC, Seed(1)),
        ClassicRequest::NewGame(Some(Seed(1))),
        PlaybackRequest::ToStart,
    ];
    steps.into_iter().for_each(|step| game.act(step));
    game.frames(100);
    // The canvas's own entities come and go with the captions.
    let mut counts = BTreeMap::new();
    let owned = Vec::from_iter(game.all::<(Entity, AnyOf<(&Session, &ChildOf)>)>().map(|it| it.0));
    let world = game.0.world();
    for entity in owned {
        let parent_of = |&child: &Entity| world.get::<ChildOf>(child).map(ChildOf::parent);
        let root = std::iter::successors(Some(entity), parent_of).last().unwrap();
        *counts.entry(world.get::<Session>(root).map(|session| session.0.0)).or_default() += 1;
    }
    counts
}

/// So that a request type with a key is reached, however the random ones fall.
fn press_every_key(game: &mut HeadlessGame) {
    for info in game.0.world().resource::<Screens>().all.clone() {
        let shortcuts = game.0.world().resource::<Screens>().shortcuts(info.screen, &default());
        for binding in shortcuts.into_iter().flat_map(|shortcut| shortcut.bindings) {
            game.act(info.screen);
            game.act(binding.request);
            assert_entities_match_the_rules(game, &binding.id);
        }
    }
}

/// Runs `count` random requests, and checks the entities after each.
pub(super) fn make_random_requests(game: &mut HeadlessGame, count: usize) {
    let mut rng = Seed(6).rng();
    for number in 0..count {
        let Some(request) = any_request(&mut rng, game) else { continue };
        let context = format!("request {number}: {:.200}", format!("{request:?}"));
        game.act(request);
        assert!(!game.problem().contains("a fault in Tilefarm"), "{context}: {}", game.problem());
        assert_entities_match_the_rules(game, &context);
    }
}

#[test]
fn random_requests_reach_every_handler_and_leave_no_wrong_or_stray_entity() {
    let actions =
        std::env::var("TILEFARM_ACTIONS").map_or(USUAL_ACTIONS, |count| count.parse().unwrap());
    let mut game = HeadlessGame::on(classic::SCREEN);
    let at_first = entities_at_rest(&mut game);
    make_random_requests(&mut game, actions);
    press_every_key(&mut game);
    LINKS.lines().for_each(|link| game.act(Import::Text(link.into())));
    let saves = std::sync::Arc::new(crate::store::Bundle::default());
    let pack =
        std::sync::Arc::new(crate::pack::Pack::read("", crate::pack::tests::SAMPLE).unwrap());
    let transfers = requests![
        KeepPack(pack.clone()),
        Open(PackToEdit { pack, path: None }),
        TransferRequest::Export,
        Open(saves.clone()),
        AddSaves { bundle: saves, with_settings: true },
        Pasted("2 2".into()),
        CopyText { text: "2 2".into(), remark: String::new() },
        ShowLicences,
        Import::File("tests/samples/hand-in-v1.handin".into()),
        AskToHandIn::Pack(crate::pack::campaign().clone()),
        class::RememberName("Ann".into()),
        ClassRequest::Clear,
    ];
    transfers.into_iter().for_each(|request| game.act(request));
    game.act(HOME);
    game.wait_for_work();
    game.resize(1280.0, 720.0);
    game.click(vec2(900.0, 400.0), false);
    assert_eq!(game.0.world().resource::<RequestTypes>().unused, [""; 0]);
    assert_eq!(entities_at_rest(&mut game), at_first);
    let drawn = game.0.world().resource::<Canvas>().len();
    assert_eq!(
        game.all::<(AnyOf<(&Text2d, &Sprite)>, Has<ChildOf>)>()
            .filter(|&(_, has_parent)| !has_parent)
            .count(),
        drawn
    );
}

#[test]
fn the_game_runs_without_any_one_mode() {
    use crate::game::{modes::MODES, picture, platform, ui};
    for left_out in 0..MODES.len() {
        let others = move |app: &mut App| {
            (0..MODES.len()).filter(|&mode| mode != left_out).for_each(|mode| MODES[mode](app));
        };
        let plugins = (picture::plugin, ui::plugin, platform::plugin, others);
        let mut game = HeadlessGame::with(plugins, Launch::new(classic::SCREEN, Seed(1)));
        make_random_requests(&mut game, 300);
        let mut window = panels::window_of(game);
        for tab in window.state().0.world().resource::<Screens>().all.clone() {
            window.state_mut().act(tab.screen);
            window.run_steps(2);
            // With no puzzle open, that screen gives way to the map.
            assert!([tab.screen, map::SCREEN].contains(&window.state().screen()));
        }
    }
}
