//! The files in `tests/samples` were written by the release that brought in their version. They
//! never change, and every later release must open them.

use super::*;
use crate::{
    farm::{
        Extent, Field, Preset,
        trials::{Series, Source},
    },
    phrase::Phrase,
    puzzles::{Kind, PuzzleId},
    scene::{AnswerForm, AnswerKind, Choice, StepForm, Words},
    script::{MeanTime, Rules},
    tiles::{Board, Side},
};
use std::{fmt::Debug, path::Path};

pub(super) fn settings() -> Settings {
    Settings {
        dark: true,
        interface_scale: 1.25,
        reduced_motion: true,
        volume: 0.3,
        muted: true,
        language: Some("ko".into()),
        full_screen: true,
        window: Some((1440, 900)),
        keys: [("undo".into(), "KeyU".into())].into(),
        screen: Some("puzzles".into()),
        ..Settings::default()
    }
}

pub(super) fn games() -> Games {
    let record = BoardRecord {
        game: Some(SavedGame { turn: 10, assisted: true, ..game(7, "LDRULDRULDRU") }),
        set_aside: vec![game(u64::MAX, "DL")],
        best_score: 20_480,
        best_assisted_score: 31_004,
        best_tile: 2048,
        games_played: 12,
        games_won: 1,
        slides_made: 4321,
    };
    Games { current_side: 5, boards: [(4, record), (5, BoardRecord::default())].into() }
}

pub(super) fn progress() -> Progress {
    let daily = PuzzleId::Daily { kind: Kind::Flight, day: "2027-01-01".parse().unwrap() };
    let mut progress = Progress::default();
    progress.record(&PuzzleId::Level { kind: Kind::Slides, index: 0 }, 1);
    progress.record(&PuzzleId::Level { kind: Kind::Flight, index: 11 }, 9);
    progress.record(&daily, 14);
    progress.attempt = Some(Attempt { steps: "eNWs".into(), ..Attempt::new(daily) });
    progress
}

pub(super) fn drafts() -> Drafts {
    let draft = SavedDraft {
        original: "pass".into(),
        name: "선인장".into(),
        text: "while True:\r\n\tprint(\"🌵\")\n".into(),
        path: Some("scripts/sort.py".into()),
        rules: Some("cactus-single".into()),
        ..SavedDraft::default()
    };
    Drafts { drafts: vec![draft, SavedDraft::default()] }
}

pub(super) fn lesson() -> OwnLessons {
    let step =
        "version = 1\ntitle = \"\"\n\n[[step]]\ncaption = \"교환 {swaps}번\"\nfield = \"3 1 2\"\n";
    let steps = vec![OwnStep { id: "1".into(), toml: step.into(), ..OwnStep::default() }];
    let lesson = OwnLesson { id: "33b508993e38aee9".into(), title: "내 수업".into(), steps };
    OwnLessons { current: lesson.id.clone(), all: vec![lesson] }
}

fn lesson_of_version_2() -> OwnLessons {
    let mut lessons = lesson();
    let step = &mut lessons.all[0].steps[0];
    step.before_switch = Some(step.toml.replace("caption", "question"));
    lessons
}

fn latest_lessons() -> OwnLessons {
    let text = |words: &str| Phrase::Any(words.into());
    let choices =
        vec![Choice { text: text("Yes"), condition: Some(String::new()) }, Choice::default()];
    let form = StepForm {
        heading: text("Swaps"),
        words: Words {
            caption: text("How many?"),
            points: vec!["row 1".into()],
            label: Some(text("Here")),
        },
        asks: true,
        plays_first: true,
        answer: AnswerForm {
            kind: AnswerKind::Figure,
            number: "2".into(),
            figure: "swaps".into(),
            choices,
            cells: vec!["cell 1 1".into()],
        },
        explanation: Words { caption: text("It takes {swops}"), ..Words::default() },
    };
    let mut lessons = lesson_of_version_2();
    lessons.all[0].steps[0].form = Some(form);
    lessons.all.push(OwnLesson { id: "empty".into(), ..OwnLesson::default() });
    lessons
}

pub(super) fn answers() -> Answers {
    let title = Phrase::Both { en: "The turtle".into(), ko: "거북이".into() };
    let question = Phrase::Any("How many?".into());
    let guessed = SavedAnswer { question, guess: Some("4".into()), was_right: true };
    let skipped = SavedAnswer { question: Phrase::Any("Which?".into()), ..Default::default() };
    let mut answers = Answers { student: "김민지".into(), ..Answers::default() };
    answers.record("The turtle", &title, "passes", &guessed);
    answers.record("The turtle", &title, "winner", &skipped);
    answers
}

pub(super) fn workshop() -> Workshop {
    let mut workshop = Workshop::default();
    for (rows, moves) in [("2 4/. 1024", 5), ("1", 10)] {
        workshop.solver.set(SavedBoard { board: Board::of(rows), seed: Seed(3), moves });
    }
    let given = Source::Given(Field::of("2 3 4/5 1 99"));
    for source in [given, Source::Preset(Preset::NearlySorted, Extent::clamped(128, 2))] {
        workshop.farm.field.set(SavedField(Series { source, seed: Seed(u64::MAX) }));
    }
    let script = |name: &str, text: Option<&str>| SavedLane::Script {
        name: name.into(),
        text: text.map(str::to_owned),
        call: text.map(|_| "농장".into()),
        settings: text.iter().map(|_| "size=8".into()).collect(),
    };
    workshop.farm.lanes = vec![script("mine.py", Some("def 농장():\n\tpass\n"))];
    workshop.farm.rules = Some("cactus".into());
    workshop.race.lanes = vec![
        SavedLane::Strategy("cocktail".into()),
        SavedLane::Planner { effort: 3 },
        script("/scripts/sort.py", None),
    ];
    workshop
}

pub(super) fn assert_opens<D: Document + Debug>(version: u64, expected: &D) {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/samples");
    let sample = samples.join(format!("{}-v{version}.json", D::NAME));
    let text = fs::read_to_string(sample).unwrap();
    for text in [text.replace('\n', "\r\n"), text] {
        let folder = Folder::new();
        fs::write(folder.file(&format!("{}.json", D::NAME)), text).unwrap();
        assert_eq!(&folder.saved::<D>(), expected);
    }
    assert_eq!(&Folder::holding(expected).saved::<D>(), expected);
}

#[test]
fn version_1_of_each_format_opens_whole() {
    assert_opens(1, &settings());
    assert_opens(1, &games());
    assert_opens(1, &progress());
    assert_opens(1, &drafts());
    assert_opens(1, &workshop());
    assert_opens(1, &lesson());
}

/// Every document in its latest version, with each field that came since the samples above.
pub(super) fn latest() -> Bundle {
    let settings = Settings { site: "example.org/tilefarm/".into(), ..campaign::settings() };

    let mut games = games();
    let record = games.boards.entry(5).or_default();
    record.game = Some(game(99, ""));
    record.set_aside = (0..21).map(|seed| game(seed, "LD")).collect();

    let mut progress = campaign::progress();
    let level = PuzzleId::Level { kind: Kind::Slides, index: 3 };
    progress.close_attempt();
    progress.attempt = Some(Attempt { puzzle: level, steps: "LU".into(), helped: true });

    let mut campaign = campaign::campaign();
    campaign.level_mut("first-flight").record(3, "for _ in range(3):\n\tmove(East)\n");
    campaign.level_mut("bubble").record(69, "# 풀이\n");

    let mut workshop = workshop();
    workshop.solver_view = Some("map".into());
    workshop.race.view = Some("heat".into());
    workshop.race.on_game_ticks = true;
    workshop.race.follow = Some(10);

    let mut drafts = drafts();
    drafts.drafts[0].call = Some("농장(8)".into());
    drafts.drafts[0].sets = vec!["size=8".into()];
    drafts.drafts[0].imports = [("helper.py".into(), "steps = 3\n".into())].into();

    let lesson = latest_lessons();

    let packs = Packs { packs: vec![include_str!("../../../tests/samples/pack-v1.toml").into()] };

    Bundle {
        settings,
        games,
        progress,
        campaign,
        workshop,
        drafts,
        lesson,
        answers: answers(),
        packs,
        own_packs: own_packs(),
        farm_bests: farm_bests(27_000_000),
    }
}

#[test]
fn the_latest_version_of_each_format_opens_whole() {
    let latest = latest();
    assert_opens(3, &latest.settings);
    assert_opens(2, &latest.games);
    assert_opens(3, &latest.progress);
    assert_opens(2, &latest.campaign);
    let mut with_capped = latest.campaign.clone();
    with_capped.level_mut("staircase").record_capped(7, "move(East)\n");
    assert_opens(3, &with_capped);
    let mut with_bot = with_capped;
    with_bot.level_mut("two-ahead").record_pass(900, Some(4800), true, "# 봇\n");
    assert_opens(4, &with_bot);
    assert_opens(2, &latest.workshop);
    assert_opens(2, &latest.drafts);
    let mut with_choice = latest.drafts.clone();
    with_choice.drafts[0].has_chosen_rules = true;
    assert_opens(3, &with_choice);
    assert_opens(1, &latest.farm_bests);
    assert_opens(2, &lesson_of_version_2());
    assert_opens(3, &latest.lesson);
    assert_opens(1, &latest.answers);
    assert_opens(1, &latest.packs);
    assert_opens(1, &latest.own_packs);
    let pasted = vec![include_str!("../../../tests/samples/hand-in-v1.handin").into()];
    assert_opens(1, &HandIns { sender: "5eed5eed5eed5eed".into(), pasted });
}

#[test]
fn a_saved_game_replays_to_the_same_board_in_every_release() {
    let saved = games().boards[&4].game.clone().unwrap();
    let replayed = saved.replay(Side::CLASSIC);
    assert_eq!(replayed.slides(), &*saved.slides);
    assert_eq!(replayed.board(saved.turn), Board::of(". . . ./4 . . ./4 4 2 ./2 8 2 2"));
    // The score of a long game depends on every tile that appeared in it.
    let long = game(7, &"LDRU".repeat(100));
    let score = |side| long.replay(Side::clamped(side)).position(usize::MAX).score;
    assert_eq!([3, 4, 8].map(score), [196, 3200, 5688]);
}

/// Returns a best of so many microseconds on the small farm. Its script names the number.
pub(super) fn farm_bests(microseconds: u64) -> FarmBests {
    let script = SavedDraft {
        name: "농장.py".into(),
        text: format!("from helper import *  # {microseconds}\n"),
        rules: Some("cactus-single".into()),
        call: Some("farm(8)".into()),
        sets: vec!["size=8".into()],
        imports: [("helper.py".into(), "def farm(size):\n\tpass\n".into())].into(),
        ..SavedDraft::default()
    };
    let mut bests = FarmBests::default();
    bests.offer(Rules::CactusSingle, &FarmBest { time: MeanTime(microseconds), script });
    bests
}

#[test]
fn version_2_of_the_own_packs_has_a_bots_level() {
    use crate::pack::{LevelFile, PointsGoal, TestFile};
    let points = Some(PointsGoal { pass: 1, two: 2, three: 3 });
    let test = TestFile { games: Some(20), points, ..TestFile::default() };
    let mut packs = own_packs();
    packs.all[0].file.levels.push(LevelFile { id: "bot".into(), test, ..LevelFile::default() });
    assert_opens(2, &packs);
}

fn own_packs() -> OwnPacks {
    let file = crate::pack::Pack::read("", crate::pack::tests::SAMPLE).unwrap().file();
    let contents = crate::pack::PackFile { levels: file.levels[..1].into(), ..file.clone() };
    OwnPacks {
        all: vec![OwnPack { key: "5eed".into(), file }],
        current: "5eed".into(),
        files: [("5eed".into(), LinkedFile { path: "/수업/week-3.toml".into(), contents })].into(),
        attempts: [("5eed/made".into(), "swap(".into())].into(),
    }
}
