use super::*;
use crate::{
    farm::{DroneId, Field, Strategy},
    script::Example,
    script::{Program, Rules},
};
use std::{
    path::Path,
    time::{Duration, SystemTime},
};

impl HeadlessGame {
    /// The script is loaded, and stands at its start.
    fn scripted(text: &str, field: &str) -> Self {
        let mut game = Self::of_farm(Field::of(field), Strategy::Bubble);
        game.act(LaneRequest::Run(Program::from_text("mine.py", text, None).unwrap(), None));
        game.wait_for_work();
        game.act(PlaybackRequest::ToStart);
        game
    }

    fn line(&mut self) -> u32 {
        let (run, cursor) = self.all::<(&Run, &CodeCursor)>().next().unwrap();
        run.history().unwrap().event(cursor.event.unwrap()).unwrap().line
    }

    fn scripts(&mut self) -> Mut<'_, OpenScripts> {
        self.0.world_mut().resource_mut()
    }

    fn wait_for_reload(&mut self) {
        self.frames(40);
        self.wait_for_work();
        self.act(PlaybackRequest::ToEnd);
    }
}

/// With a later time each time, since a file system may not tell two quick writes apart.
fn rewrite(path: &Path, text: &str, nth: u64) {
    std::fs::write(path, text).unwrap();
    std::fs::File::options()
        .write(true)
        .open(path)
        .unwrap()
        .set_modified(SystemTime::now() + Duration::from_secs(nth))
        .unwrap();
}

const COUNTER: &str = "total = 0\nfor i in range(3):\n    total += 10\n    move(East)\nquick_print(total)\nswap(East)\n";

#[test]
fn lines_step_forwards_and_back_with_their_variables_field_and_output() {
    let mut game = HeadlessGame::scripted(COUNTER, "2 1 3");
    let mut seen = vec![(game.line(), game.position())];
    while game.line() != 6 {
        game.press(&[ArrowDown]);
        game.settle();
        seen.push((game.line(), game.position()));
    }
    let acting: Vec<_> = seen.iter().filter(|&&(line, _)| line != 2).copied().collect();
    assert_eq!(acting, [(1, 0), (3, 0), (4, 0), (3, 1), (4, 1), (3, 2), (4, 2), (5, 3), (6, 3)]);
    game.assert_says("› 30");
    game.assert_says("total = 30");
    for &expected in seen.iter().rev().skip(1) {
        game.press(&[ArrowUp]);
        game.settle();
        assert_eq!((game.line(), game.position()), expected);
        assert!(!game.captions().concat().contains("› 30"));
    }
}

#[test]
fn a_click_on_a_line_stops_the_run_there_each_time_until_it_is_cleared() {
    let mut game = HeadlessGame::scripted(COUNTER, "2 1 3");
    let line = game.find("10");
    game.click(line, false);
    for total in [0, 10] {
        game.press(&[Space]);
        game.settle();
        assert_eq!((game.line(), game.position()), (3, total / 10));
        game.assert_says(&format!("total = {total}"));
    }
    game.press(&[KeyB]);
    game.press(&[Space]);
    game.settle();
    assert_eq!(game.harvested(), Some(9));
}

#[test]
fn the_run_up_to_an_error_can_be_watched_and_ends_with_its_line() {
    let mut game = HeadlessGame::scripted("swap(East)\nmove(East)\nmvoe(East)\n", "2 1");
    game.seek(1);
    assert!(!game.captions().concat().contains("did you mean"));
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("Line 3, column 1:");
    game.assert_says("did you mean `move`?");
    assert_eq!((game.position(), game.harvested()), (2, None));
}

#[test]
fn thirty_two_drones_are_entities_and_each_can_be_followed() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(ScriptRequest::Example(Example::FullField, Rules::Cactus));
    game.wait_for_work();
    let length = game.length();
    for time in [length / 4, length / 4 + 9, length * 3 / 4, length / 8] {
        game.seek(time);
        let position = game.position();
        let farm = game.all::<&Run>().next().unwrap().trace().farm_at(position);
        game.assert_entities_show(&farm);
    }
    assert_eq!(game.all::<&DronePosition>().filter(|position| position.0.is_some()).count(), 32);
    game.act(FollowRequest::Drone(DroneId(6)));
    game.press(&[KeyF]);
    game.assert_says("drone 7");
    for key in [ArrowRight, ArrowRight, ArrowLeft] {
        let own_steps = |game: &mut HeadlessGame| {
            let position = game.position();
            let trace = game.all::<&Run>().next().unwrap().trace();
            (0..position)
                .filter_map(|position| trace.step(position))
                .filter(|step| step.drone == DroneId(7) && step.command.letter().is_some())
                .count()
        };
        let before = own_steps(&mut game);
        game.press(&[key]);
        game.settle();
        assert_eq!(own_steps(&mut game), if key == ArrowRight { before + 1 } else { before - 1 });
    }
    game.act(PlaybackRequest::ToEnd);
    game.assert_says("The goal of 33,554,432 is reached");
}

#[test]
fn a_file_changed_on_disk_runs_again_and_unsaved_edits_are_kept_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let main = folder.path().join("내 정렬.py");
    let helper = folder.path().join("helper.py");
    rewrite(&main, "import helper\nquick_print(helper.word)", 0);
    rewrite(&helper, "word = 'first'", 0);
    let mut game = HeadlessGame::on(classic::SCREEN);
    game.act(Import::File(main.clone()));
    game.wait_for_reload();
    game.assert_says("› first");

    rewrite(&helper, "word = 'second'", 1);
    game.wait_for_reload();
    game.assert_says("› second");

    game.scripts().drafts[0].text = "# an hour of work".into();
    rewrite(&main, "quick_print('third')", 2);
    game.wait_for_reload();
    game.assert_says("› third");
    let kept = &game.scripts().into_inner().drafts[1];
    assert_eq!(
        (kept.name.as_str(), kept.text.as_str(), kept.is_unsaved()),
        ("내 정렬-edited.py", "# an hour of work", true)
    );
}

#[test]
fn a_second_copy_never_replaces_an_edited_one() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(ScriptRequest::EditRunning);
    game.act(ScriptRequest::EditRunning);
    assert_eq!(game.scripts().drafts[0].text, Strategy::Bubble.script().unwrap());
    game.scripts().drafts[0].text += "# mine";
    game.act(ScriptRequest::EditRunning);
    assert_eq!(
        game.scripts().drafts.iter().map(|draft| draft.name.as_str()).collect::<Vec<_>>(),
        ["my-bubble.py", "my-bubble-2.py"]
    );
}

#[test]
fn a_comment_does_not_change_how_a_script_is_run() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    for (text, rules, ticks_per_unit) in [
        ("# plant(Entities.Cactus), spawn_drone(f)\nswap(East)", None, 1.0),
        ("plant (Entities.Cactus)", Some(Rules::CactusSingle), 200.0),
    ] {
        std::fs::write(&path, text).unwrap();
        let mut game = HeadlessGame::on(farm::SCREEN);
        game.act(Import::File(path.clone()));
        assert_eq!(
            (game.setup().rules, game.playback().ticks_per_unit),
            (rules, ticks_per_unit),
            "{text}"
        );
    }
}

#[test]
fn saving_leaves_a_read_only_script_as_it_is_and_says_so() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("mine.py");
    std::fs::write(&path, "pass").unwrap();
    let mut permissions = path.metadata().unwrap().permissions();
    permissions.set_readonly(true);
    std::fs::set_permissions(&path, permissions).unwrap();
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(Import::File(path.clone()));
    game.scripts().drafts[0].text = "# edits".into();
    game.act(ScriptRequest::SaveAs(0, path.clone()));
    assert!(
        game.problem().contains("mine.py") && game.problem().contains("read-only"),
        "{}",
        game.problem()
    );
    assert_eq!(std::fs::read_to_string(path).unwrap(), "pass");
    assert!(game.scripts().drafts[0].is_unsaved());
}
