//! After any sequence of requests, links, imports and restarts, all that the player made and did not
//! discard can still be reached. `TILEFARM_ACTIONS=5000` makes each run a long one.

use super::*;
use crate::{
    link::{Link, SharedScript, Target},
    puzzles::{Kind, PuzzleId},
    scene::{Phrase, Scene, Slides, Step, TileSetup, TileStart},
    seed::Rng,
    store::{Bundle, OwnLessons},
    tiles::{Side, Slide},
};
use std::{collections::BTreeSet, sync::Arc};
use tempfile::TempDir;

const USUAL_ACTIONS: usize = 250;

/// Something that the player made. The number is its seed, or stands in its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Work {
    Game(u64),
    Script(u64),
    LevelScript(u64),
    LessonStep(u64),
    /// At the puzzle of this index.
    Attempt(usize),
}

/// A copy of the game with saves of its own, and the work that must be in it.
struct Computer {
    game: HeadlessGame,
    expected: BTreeSet<Work>,
    saves: TempDir,
}

fn words(number: u64) -> String {
    format!("# work {number}.")
}

fn numbers_in(text: &str) -> impl Iterator<Item = u64> {
    text.split("# work ").skip(1).filter_map(|rest| rest.split_once('.')?.0.parse().ok())
}

impl Computer {
    fn new() -> Self {
        let saves = tempfile::tempdir().unwrap();
        Self { game: HeadlessGame::saving_in(saves.path()), expected: BTreeSet::new(), saves }
    }

    /// As a page does when it is loaded again, with the address that it has by then.
    fn restart(self) -> Self {
        let Self { game, expected, saves } = self;
        let place = game.place();
        drop(game);
        let mut game = HeadlessGame::saving_in(saves.path());
        place.strip_prefix('#').inspect(|fragment| game.follow(fragment));
        Self { game, expected, saves }
    }

    fn act(&mut self, requests: Vec<AnyRequest>) {
        for request in requests {
            self.game.act(request);
            self.game.wait_for_work();
        }
    }

    fn follow(&mut self, target: Target) {
        let address = Link { target, language: None }.address("https://example.org/").unwrap();
        self.act(requests![Import::Text(address)]);
    }

    fn export(&self) -> (Arc<Bundle>, BTreeSet<Work>) {
        let bundle = self.game.0.world().resource::<Saves>().export();
        let file = self.saves.path().join("saves.tilefarm");
        std::fs::write(&file, bundle.to_text().unwrap()).unwrap();
        (Bundle::open(&file).unwrap().into(), self.expected.clone())
    }

    /// Makes a new piece of work, under a name or in a place that older work has too.
    fn make(&mut self, number: u64, rng: &mut Rng) {
        let work = match rng.below(7) {
            0 => {
                self.act(requests![classic::SCREEN, ClassicRequest::NewGame(Some(Seed(number)))]);
                self.game.press(&[ArrowLeft, ArrowDown, ArrowRight]);
                Work::Game(number)
            }
            1 => {
                let start = TileStart::Classic(Side::CLASSIC, Seed(number));
                let setup = TileSetup {
                    slides: Slides::Listed(vec![Slide::Left, Slide::Right]),
                    ..TileSetup::unplayed(start, 5)
                };
                self.follow(Target::Scene(Scene::of("A friend’s", setup).into(), 0));
                Work::Game(number)
            }
            2 => {
                self.act(requests![ScriptRequest::New]);
                let mut scripts = self.game.0.world_mut().resource_mut::<OpenScripts>();
                let index = scripts.editing.unwrap();
                scripts.drafts[index].text = words(number);
                scripts.drafts[index].recompile();
                self.act(requests![ScriptRequest::Run(index), ScriptRequest::CloseEditor]);
                Work::Script(number)
            }
            3 => {
                let name = "untitled.py".into();
                self.follow(Target::Script(SharedScript {
                    name,
                    text: words(number),
                    rules: None,
                    start: default(),
                }));
                Work::Script(number)
            }
            4 => {
                self.act(requests![Open(campaign_level(["first-flight", "bubble"][rng.below(2)]))]);
                let text = format!("{}\n{}", self.game.open_level().text, words(number));
                self.game.write_script(&text);
                Work::LevelScript(number)
            }
            5 => {
                self.act(requests![Open(Step::title_card(Phrase::Any(words(number))))]);
                Work::LessonStep(number)
            }
            _ => {
                let index = 20 + rng.below(8);
                let id = PuzzleId::Level { kind: Kind::Flight, index };
                self.act(requests![Open(id), PuzzleRequest::Steer(Slide::Right)]);
                Work::Attempt(index)
            }
        };
        self.game.frames(1);
        self.expected.insert(work);
    }

    /// Discards one piece of work on purpose.
    fn discard(&mut self, rng: &mut Rng) {
        let before = self.reachable();
        let requests = match rng.below(3) {
            0 => requests![classic::SCREEN, ClassicRequest::DiscardEarlier(rng.below(3))],
            1 => requests![ScriptRequest::Discard(rng.below(3))],
            _ => {
                requests![EditRequest::Show, SceneRequest::GoTo(rng.below(3)), EditRequest::Remove]
            }
        };
        self.act(requests);
        let gone = &before - &self.reachable();
        assert!(gone.len() <= 1, "one discard took {gone:?}");
        self.expected = &self.expected - &gone;
    }

    /// Does something that should discard nothing.
    fn wander(&mut self, rng: &mut Rng) {
        let links: Vec<_> = include_str!("../../../tests/samples/links-v1.txt").lines().collect();
        self.act(match rng.below(7) {
            0 => requests![classic::SCREEN, ClassicRequest::ResumeEarlier(rng.below(4))],
            1 => requests![
                classic::SCREEN,
                ClassicRequest::SetSide(Side::clamped(4 + rng.below(2) as u8), Seed(0))
            ],
            2 => {
                requests![EditRequest::Show, EditRequest::Move(1), EditRequest::SetTitle(words(0))]
            }
            3 if rng.below(2) == 0 => {
                requests![EditRequest::Show, EditRequest::DeleteLesson, EditRequest::Undo]
            }
            3 => requests![EditRequest::Show, EditRequest::Remove, EditRequest::Undo],
            4 => requests![
                ScriptRequest::Rename(rng.below(3), "untitled".into()),
                ScriptRequest::Run(rng.below(3))
            ],
            5 => requests![
                Open(campaign_level("first-flight")),
                CampaignRequest::Run,
                CampaignRequest::OpenSolution(0)
            ],
            _ => requests![Import::Text(links[rng.below(links.len())].into())],
        });
    }

    /// All the work that the game's menus lead to.
    fn reachable(&self) -> BTreeSet<Work> {
        let world = self.game.0.world();
        let mut found = BTreeSet::new();
        for record in world.resource::<Records>().boards.values() {
            let games = record.game.iter().chain(&record.set_aside);
            found.extend(games.filter(|it| !it.slides.is_empty()).map(|it| Work::Game(it.seed.0)));
        }
        for draft in &world.resource::<OpenScripts>().drafts {
            found.extend(numbers_in(&draft.text).map(Work::Script));
        }
        for level in world.resource::<CampaignProgress>().levels.values() {
            let texts =
                level.script().into_iter().chain(level.other_scripts().iter().map(String::as_str));
            found.extend(texts.flat_map(numbers_in).map(Work::LevelScript));
        }
        for step in world.resource::<Saved<OwnLessons>>().all.iter().flat_map(|it| &it.steps) {
            found.extend(numbers_in(&step.toml).map(Work::LessonStep));
        }
        for attempt in world.resource::<PuzzleProgress>().attempts() {
            if let PuzzleId::Level { index, .. } = attempt.puzzle {
                found.insert(Work::Attempt(index));
            }
        }
        found
    }
}

#[test]
fn nothing_that_was_made_and_not_discarded_is_ever_lost() {
    let actions =
        std::env::var("TILEFARM_ACTIONS").map_or(USUAL_ACTIONS, |count| count.parse().unwrap());
    for seed in 1..=3 {
        let mut rng = Seed(seed).rng();
        let mut computers = vec![Computer::new(), Computer::new()];
        let mut exports = vec![computers[0].export()];
        for number in 1000..1000 + actions as u64 {
            let mut computer = computers.swap_remove(rng.below(2));
            match rng.below(16) {
                0 => computer = computer.restart(),
                1 => exports.push(computer.export()),
                2 => {
                    let (bundle, work) = exports[rng.below(exports.len())].clone();
                    let import = AddSaves { bundle, with_settings: false };
                    computer.act(requests![import.clone()]);
                    let (once, _) = computer.export();
                    computer.act(requests![import]);
                    assert_eq!(computer.export().0, once, "seed {seed}, action {number}");
                    computer.game.0.insert_resource(crate::game::ui::Dialog::default());
                    computer.expected.extend(work);
                }
                3 => computer.discard(&mut rng),
                4..=8 => computer.wander(&mut rng),
                _ => computer.make(number, &mut rng),
            }
            let lost = &computer.expected - &computer.reachable();
            assert!(lost.is_empty(), "seed {seed}, action {number} lost {lost:?}");
            computers.push(computer);
        }
        assert!(computers.iter().all(|computer| computer.expected.len() > actions / 10));
    }
}
