//! What each of a farm session's components adds, apart from the modes that attach them.

use super::*;
use crate::farm::{Extent, Preset, Strategy};

impl HeadlessGame {
    fn of_small_farm() -> Self {
        let field = Preset::Random.field(Extent::clamped(4, 4), Seed(2));
        Self::of_farm(field, Strategy::Cocktail)
    }

    fn active_session(&mut self) -> EntityWorldMut<'_> {
        let (session, _) = self.all::<(Entity, &Active)>().next().unwrap();
        self.0.world_mut().entity_mut(session)
    }

    fn lane_visibility(&mut self) -> Visibility {
        let lane = self.active_session().get::<Children>().unwrap()[0];
        *self.0.world().get::<Visibility>(lane).unwrap()
    }
}

#[test]
fn a_hidden_field_plays_on_and_draws_nothing() {
    let mut game = HeadlessGame::of_small_farm();
    game.frames(2);
    assert!(!game.captions().is_empty());

    game.active_session().insert(HiddenField);
    let steps_before = game.position();
    game.active_session().get_mut::<Playback>().unwrap().start_over(true);
    game.frames(steps_before + 10);
    assert!(game.position() > steps_before);
    assert_eq!(game.captions(), Vec::<String>::new());
    assert_eq!(game.lane_visibility(), Visibility::Hidden);

    game.active_session().remove::<HiddenField>();
    game.frames(1);
    assert!(!game.captions().is_empty());
    assert_eq!(game.lane_visibility(), Visibility::Inherited);
}
