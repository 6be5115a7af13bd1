use super::{history::LineEvent, *};
use crate::{
    farm::{Command, Direction, DroneId, Extent, Field, Preset, Strategy},
    script::Rules,
};

fn start(text: &str, scenario: Scenario) -> LiveRun {
    LiveRun::start(Program::from_text("test.py", text, None).unwrap(), scenario, Seed(1))
}

fn poll_until(
    live: &mut LiveRun,
    playhead: fn(&LiveRun) -> usize,
    done: impl Fn(&LiveRun) -> bool,
) {
    while !done(live) {
        live.poll(playhead(live));
        std::thread::yield_now();
    }
}

/// Runs a script to its end, with the playhead left at the start.
fn whole(text: &str, scenario: Scenario) -> LiveRun {
    let mut live = start(text, scenario);
    poll_until(
        &mut live,
        |_| 0,
        |live| live.ending().is_some() || live.history.bytes() > HISTORY_BYTES,
    );
    assert!(live.ending().is_some(), "the run should fit the history");
    live
}

fn row() -> Scenario {
    Scenario::Sort(Field::of("2 1 3"))
}

fn events(live: &LiveRun) -> impl Iterator<Item = LineEvent> {
    live.history().range().map(|event| live.history().event(event).unwrap())
}

const SHORT: &str = "\
seen = []
def way(i):
    seen.append(i)
    return East
for i in range(2):
    move(way(i))
    quick_print(i)
if measure(West) > 0:
    swap(West)
harvest()";

#[test]
fn the_history_has_each_line_and_the_line_of_each_step() {
    let live = whole(SHORT, row());
    let lines: Vec<u32> = events(&live).map(|event| event.line).collect();
    assert_eq!(lines, [1, 2, 5, 6, 3, 4, 6, 7, 5, 6, 3, 4, 6, 7, 5, 8, 9, 10]);
    let history = live.history();
    assert_eq!(
        [0, 1, 2, 3].map(|step| history.event_of_step(step)),
        [Some(6), Some(12), Some(16), None]
    );
    assert_eq!(live.trace().step(2).unwrap().compared, Some(Direction::West));
    assert_eq!(
        (live.ending(), live.last_cell()),
        (Some(&Ending::Finished), Some(Cell { x: 2, y: 0 }))
    );
}

#[test]
fn variables_and_output_are_as_they_were_before_the_line() {
    let live = whole(SHORT, row());
    let shown = |event| {
        let variables = live.history().variables(event).into_iter();
        variables.map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(
        [0, 4, 5, 13].map(shown),
        ["", "i=0 seen=[] i=0", "i=0 seen=[0] i=0", "seen=[0, 1] i=1"]
    );
    let printed = |event, last| live.history().output(event, last).concat();
    assert_eq!(
        [printed(7, 9), printed(8, 9), printed(17, 9), printed(17, 1)],
        ["", "0", "01", "1"]
    );
}

#[test]
fn the_run_up_to_an_error_can_be_watched() {
    let live = whole("move(East)\nmvoe(East)", row());
    assert!(matches!(live.ending(), Some(Ending::Failed(error)) if error.line() == 2));
    assert_eq!((live.trace().len(), live.history().range()), (1, 0..2));
}

#[test]
fn a_worker_that_panics_ends_the_run_with_an_error() {
    let mut live = start("pass", row());
    live.job = Some(Job::waiting_for(async |_| panic!("boom")));
    poll_until(&mut live, |_| 0, |live| live.ending().is_some());
    live.poll(0);
    let Some(Ending::Failed(error)) = live.ending() else { panic!("it should have failed") };
    assert_eq!(error.to_string(), "test.py: The work stopped because of a fault in Tilefarm: boom");
}

#[test]
fn a_large_sort_is_there_whole_and_each_step_takes_its_time() {
    let field = Preset::Random.field(Extent::clamped(32, 32), Seed(1));
    let live = whole(Strategy::Bubble.script().unwrap(), Scenario::Sort(field.clone()));
    let native = Strategy::Bubble.sort(&field);
    assert_eq!(live.trace().plan(), native.plan());
    assert_eq!(live.trace().comparisons_at(5000), native.comparisons_at(5000));
    assert_eq!(live.trace().comparisons(), native.comparisons());
    let history = live.history();
    for position in 0..live.trace().len() {
        assert!(history.game_ticks_at(position + 1) >= history.game_ticks_at(position) + 200);
    }
}

#[test]
fn many_drones_are_told_in_the_order_of_time_and_as_on_the_command_line() {
    let rules = Rules::Cactus;
    let live = whole(rules.full_field_script(), Scenario::Run(rules));
    let history = live.history();
    let trace = live.trace();
    assert!(events(&live).map(|event| event.game_ticks).is_sorted());
    assert!((0..=trace.len()).map(|position| history.game_ticks_at(position)).is_sorted());
    let plain =
        Program::from_text("", rules.full_field_script(), None).unwrap().farm(rules, Seed(1), None);
    assert_eq!(history.game_ticks_at(trace.len()), plain.outcome.game_ticks);
    assert_eq!(trace.tally().harvested * Rules::YIELD_FACTOR, rules.goal());
    for position in 0..trace.len() {
        let step = trace.step(position).unwrap();
        let event = history.event_of_step(position).unwrap();
        if let Command::Swap(_) = step.command {
            assert_eq!(history.latest_event_of(step.drone, event), Some(event));
            let line = history.event(event).unwrap().line as usize;
            assert!(rules.full_field_script().lines().nth(line - 1).unwrap().contains("swap("));
        }
    }
    assert_eq!(history.latest_event_of(DroneId(31), 0), None);
}

#[test]
fn an_endless_loop_waits_for_the_playhead_and_then_forgets() {
    const CAP: usize = 4 << 20;
    let mut live = start("n = 0\nwhile True:\n n += 1\n move(East)", row());
    live.history_bytes = CAP;
    poll_until(&mut live, |_| 0, |live| live.history.bytes() > CAP);
    let held = live.trace().len();
    live.poll(0);
    assert_eq!((live.history().range().start, live.trace().len()), (0, held));

    poll_until(&mut live, |live| live.trace().len(), |live| live.trace().len() > 10 * held);
    assert!(live.history.bytes() < 2 * CAP && live.trace().earliest() > 5 * held);
    let last = live.trace().len() - 1;
    let variables = live.history().variables(live.history().event_of_step(last).unwrap());
    assert_eq!(variables, [("n".to_owned(), (last + 1).to_string())]);
}

#[test]
fn a_runaway_that_never_acts_ends_with_an_error() {
    let live = whole("n = 0\nwhile True:\n n += 1e300 % 7", row());
    assert!(
        matches!(live.ending(), Some(Ending::Failed(error)) if error.cause().to_string().contains("steps"))
    );
}

#[test]
fn dropping_the_run_stops_the_worker() {
    fn shared_between_threads<T: Send + Sync>(value: T) -> T {
        value
    }
    let live = shared_between_threads(start("while True: move(East)", row()));
    let held_by_worker = live.job.as_ref().unwrap().held_by_worker();
    drop(live);
    for _ in 0..6000 {
        if held_by_worker.strong_count() > 0 {
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
    }
    assert_eq!(held_by_worker.strong_count(), 0);
}

#[test]
fn a_launcher_shows_the_file_that_it_starts_on_that_board() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("farm.py"), Rules::Cactus.full_field_script()).unwrap();
    let text = "leaderboard_run(Leaderboards.Cactus, 'farm', 9)";
    let launcher = Program::from_text("go.py", text, Some(folder.path())).unwrap();
    let mut live = LiveRun::start(launcher.clone(), Scenario::Run(Rules::CactusSingle), Seed(1));
    assert_eq!((live.program().name(), live.rules()), ("farm.py", Some(Rules::Cactus)));
    assert_eq!(live.trace().end().extent(), Rules::Cactus.extent());
    poll_until(&mut live, |_| 0, |live| live.ending().is_some());
    assert!(events(&live).any(|event| event.line > 30));
    let seconds = launcher.farm(Rules::CactusSingle, Seed(1), None).outcome.seconds;
    assert_eq!(live.verdict(), Some(Verdict::Accepted { seconds }));
    assert_eq!(live.goal_seconds, Some(seconds));
}

#[test]
fn an_endless_farm_tells_its_warnings_and_its_goal_as_it_goes() {
    let rules = Rules::CactusSingle;
    let text = format!("get_world_width()\n{}while True:\n move(East)", rules.full_field_script());
    let mut live = start(&text, Scenario::Run(rules));
    assert_eq!(live.verdict(), None);
    poll_until(&mut live, |live| live.trace().len(), |live| live.trace().len() > 20_000);
    assert_eq!((live.ending(), live.verdict()), (None, Some(Verdict::NotEnded)));
    assert_eq!(live.warnings().iter().map(|warning| warning.line).collect::<Vec<_>>(), [1]);
    assert_eq!(whole("till()", Scenario::Run(rules)).verdict(), Some(Verdict::EndedEarly));
    assert_eq!(whole("till()", row()).verdict(), None);
}
