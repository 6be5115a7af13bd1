//! Handing in, and the class table.

use super::{panels::*, *};
use crate::{
    farm::Extent,
    files::download::tests::zip,
    game::ui::egui,
    grade::tests::{hand_in, link_to},
    hand_in::HandIn,
    pack::{Pack, Verdict, tests::SAMPLE},
    store::{Answers, Bundle},
};
use egui_kittest::kittest::Queryable;
use std::{path::Path, sync::Arc};

const SWAP: &str = "swap(East)\n";

fn sample_pack() -> Arc<Pack> {
    Pack::read("sample", SAMPLE).unwrap().into()
}

fn game_saving_in(folder: &Path) -> HeadlessGame {
    let saves = Saves::in_folder(folder.into());
    let saves = std::sync::Mutex::new(Some(saves));
    let with_saves =
        move |app: &mut App| _ = app.insert_resource(saves.lock().unwrap().take().unwrap());
    HeadlessGame::with((with_saves, crate::game::plugin), Launch::new(class::SCREEN, Seed(1)))
}

impl HeadlessGame {
    /// Waits for every mark, and writes each student as their name and the columns that they pass.
    fn class_rows(&mut self) -> Vec<String> {
        self.frames(3);
        while self.0.world().resource::<ClassTable>().is_busy() {
            self.frames(1);
        }
        let marking = &self.0.world().resource::<ClassTable>().marking;
        let row = |student: &crate::grade::Student| {
            let has_passed = |index| {
                marking
                    .best(student, index)
                    .and_then(|it| it.mark())
                    .is_some_and(|it| it.has_passed())
            };
            let columns = marking
                .assignment
                .columns
                .iter()
                .enumerate()
                .filter(|&(index, _)| has_passed(index));
            let ids = columns.map(|(_, column)| column.id().unwrap_or("sort".into()));
            format!("{}: {}", student.name, Vec::from_iter(ids).join(" "))
        };
        marking.roster.students.iter().map(row).collect()
    }
}

#[test]
fn a_student_hands_in_a_file_with_their_name_and_only_this_pack() {
    let folder = tempfile::tempdir().unwrap();
    let mut window = window_on(HOME);
    let game = window.state_mut();
    game.act(AddPack { pack: sample_pack(), level: None });
    game.wait_for_work();
    let mut progress = game.0.world_mut().resource_mut::<CampaignProgress>();
    progress.level_mut("sample/made").record(1, SWAP);
    progress.level_mut("bubble").set_script("private");
    window.run_steps(4);
    window.press("Hand in");
    window.press("Save a file…");
    window.get_by_label("Write your name first.");
    window.event(egui::Event::Text("Ann Lee".into()));
    window.run_steps(3);
    window.press("Save a file…");
    let path = folder.path().join("a.handin");
    window.key_press_modifiers(egui::Modifiers::COMMAND, egui::Key::A);
    window.step();
    window.event(egui::Event::Text(path.display().to_string()));
    window.press("Save");
    let saved = HandIn::read(&std::fs::read_to_string(&path).unwrap()).unwrap();
    assert_eq!(
        (saved.student.as_str(), Vec::from_iter(saved.levels.keys())),
        ("Ann Lee", vec![&"sample/made".to_owned()])
    );
    let game = window.state_mut();
    assert_eq!(game.0.world().resource::<Saved<Answers>>().student, "Ann Lee");

    game.act(Import::File(path));
    assert_eq!((game.screen(), game.class_rows()), (class::SCREEN, vec!["Ann Lee: made".into()]));
}

#[test]
fn marking_leaves_the_saves_alone_and_pasted_links_outlast_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let saves_folder = folder.path().join("saves");
    let mut game = game_saving_in(&saves_folder);
    game.act(AddPack { pack: sample_pack(), level: None });
    game.wait_for_work();
    game.act(class::SCREEN);
    let own_saves = |game: &HeadlessGame| game.0.world().resource::<Saves>().export();
    let before = own_saves(&game);

    let links = [("Ann", "1", SWAP), ("Bo", "2", "move(East)")];
    let links =
        links.map(|(name, sender, code)| link_to(hand_in(name, sender, 0, &[("made", code)])));
    game.act(Pasted(links.join("\n")));
    let mut exported = Bundle::default();
    exported.campaign.level_mut("sample/made").set_script(SWAP);
    let path = folder.path().join("cy.tilefarm");
    std::fs::write(&path, exported.to_text().unwrap()).unwrap();
    game.act(Import::File(path));
    assert_eq!(game.class_rows(), ["Ann: made", "Bo: ", "cy: made"]);

    game.act(ClassRequest::OpenCell { row: 1, column: 2 });
    game.wait_for_work();
    let open = game.all::<&OpenLevel>().next().unwrap();
    assert!(open.text == "move(East)" && matches!(open.verdict, Some(Verdict::Failed(_))));
    game.act(CampaignRequest::Back);
    assert_eq!((game.screen(), game.class_rows().len()), (class::SCREEN, 3));
    assert_eq!(own_saves(&game), before);

    drop(game);
    let mut game = game_saving_in(&saves_folder);
    assert_eq!(game.class_rows(), ["Ann: made", "Bo: "]);
    game.act(ClassRequest::Clear);
    drop(game);
    assert_eq!(game_saving_in(&saves_folder).class_rows(), [""; 0]);
}

#[test]
fn a_moodle_zip_gives_a_row_for_everyone_against_a_dropped_pack() {
    let link = link_to(hand_in("", "1", 0, &[("made", SWAP)]));
    let kinds = [
        ("main.py", SWAP, true),
        ("my code.txt", SWAP, true),
        ("link.txt", &link, true),
        ("=1+1.py", "if :", false),
        ("main.py", "while True:\n\tmove(East)", false),
        ("work.ipynb", "{", false),
        ("essay.pdf", "%PDF", false),
        ("", "", false),
    ];
    let students = Vec::from_iter((10..34).zip(kinds.iter().cycle()));
    let file = |&(id, (name, text, _)): &(u32, &(&str, &str, bool))| {
        (format!("S{id}_{id}_assignsubmission_file_/{name}"), text.as_bytes().to_vec())
    };
    let files = Vec::from_iter(students.iter().map(file));
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("download.zip");
    std::fs::write(
        &path,
        zip(&Vec::from_iter(files.iter().map(|(name, bytes)| (name, &bytes[..])))),
    )
    .unwrap();

    let mut game = HeadlessGame::on(class::SCREEN);
    game.act(Import::File("tests/samples/pack-v1.toml".into()));
    assert_eq!(game.class_rows(), [""; 0]);
    let Basis::Pack(pack, None) = game.0.world().resource::<ClassTable>().basis.clone() else {
        panic!()
    };
    game.act(ClassRequest::MarkAgainst(Basis::Pack(pack, Some(2))));
    game.act(Import::File(path));
    let row = |(id, (.., passes)): &(u32, &(&str, &str, bool))| {
        format!("S{id}: {}", if *passes { "made" } else { "" })
    };
    assert_eq!(game.class_rows(), Vec::from_iter(students.iter().map(row)));
    assert!(game.0.world().resource::<Shelf>().packs().is_empty());
}

#[test]
fn a_folder_of_sorts_opens_as_the_table_and_ticked_scripts_race_on_any_shape() {
    let sort = include_str!("../../../assets/scripts/insertion.py");
    let one_row = "for i in range(64):\n\tif get_pos_x() < 7 and measure() > measure(East):\n\t\tswap(East)\n\tmove(East)";
    let folder = tempfile::tempdir().unwrap();
    for (name, text) in [("ann.py", sort), ("bo.py", one_row), ("cy.py", "swap(Est)")] {
        std::fs::write(folder.path().join(name), text).unwrap();
    }
    let mut window = window_on(classic::SCREEN);
    window.state_mut().act(Import::File(folder.path().into()));
    while window.state().screen() != class::SCREEN {
        window.step();
    }
    window.state_mut().act(ClassRequest::MarkAgainst(Basis::Sort(Extent::clamped(8, 1))));
    assert_eq!(window.state_mut().class_rows()[1..], ["bo: sort", "cy: "]);
    window.run_steps(3);
    window.get_by_label_contains("Est");
    for name in ["ann", "bo"] {
        window.get_by_label(name).click();
        window.run_steps(3);
    }
    window.press("Race them");
    let game = window.state_mut();
    game.wait_for_work();
    assert_eq!(game.setup().sorters.len(), 2);
    game.act(SceneRequest::End);
    assert_eq!(game.screen(), class::SCREEN);
    game.act(ClassRequest::OpenCell { row: 1, column: 0 });
    game.wait_for_work();
    assert!(matches!(game.all::<&OpenLevel>().next().unwrap().verdict, Some(Verdict::Passed(_))));
}
