//! Run many for scripts that farm from bare grass.

use super::{panels::*, *};
use crate::{
    scene::{Results, Scene},
    script::{Example, Rules},
};

#[test]
fn run_many_ranks_the_script_against_the_examples_and_a_dot_opens_its_run() {
    let mut game = HeadlessGame::on(farm::SCREEN);
    game.act(ScriptRequest::Example(Example::FullField, Rules::CactusSingle));
    let mut window = window_of(game);
    window.press("Run many");
    let game = window.state_mut();
    game.wait_for_work();
    game.frames(2);
    ["1. sparse.py", "2. full-field.py", " ± "].iter().for_each(|it| game.assert_says(it));
    let Trials { setup, results, .. } = game.all::<&Trials>().next().unwrap();
    let setup = setup.clone();
    let results = results.clone().unwrap();
    let Results::Farms(standings) = &results else { panic!() };
    let (seed, seconds) = standings[0].accepted().next().unwrap();
    let csv = results.csv(&setup);
    assert_eq!(csv.lines().count(), 201);
    assert_eq!(csv.lines().nth(1).unwrap(), format!("sparse.py,cactus-single,{seed},{seconds}"));

    let saved = Scene::of("Ranking", setup).to_toml().unwrap();
    assert_eq!(Scene::read("saved", &saved, None).unwrap().to_toml().unwrap(), saved);

    let picture = game.0.world().resource::<PictureArea>().rect;
    let sweep = (0..picture.width() as u16).step_by(20).flat_map(|x| {
        (0..picture.height() as u16 / 2).step_by(40).map(move |y| vec2(x.into(), y.into()))
    });
    let on_a_dot = sweep.into_iter().find(|&point| game.tip_at(point).contains("Seed "));
    game.click(on_a_dot.unwrap(), false);
    let shown = game.setup();
    assert_eq!((game.screen(), shown.rules), (farm::SCREEN, Some(Rules::CactusSingle)));
    assert_eq!(shown.sorters.iter().map(|it| it.short_name()).collect::<Vec<_>>(), ["sparse.py"]);
}
