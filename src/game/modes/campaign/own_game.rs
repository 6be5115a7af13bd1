//! A game of 2048 in which every slide is made by the player's own function.

use super::{OpenLevel, captions::plain_text, tile_rows::board_of};
use crate::{
    Seed,
    game::{
        core::*,
        draw::*,
        tiles::{SmallBoard, angle_of},
        ui::*,
    },
    message::{Message, message},
    progress::ProgressToken,
    script::{Call, Data, Program, Returned},
    tiles::{Board, Game, Side, Slide, new_tile_of_turn},
};
use bevy::prelude::*;

pub const SCREEN: Screen = Screen("own-game");
/// A slide is made between two frames, so it gets only this many steps.
const STEPS_PER_SLIDE: i64 = 2_000_000;
const SLIDING_SECONDS: f32 = 0.1;
/// The side of the arrows around the board, in units.
const ARROW_SIDE: f32 = 3.4;

/// The game on screen. It is on the screen's session.
#[derive(Component)]
pub struct OwnGame {
    program: Program,
    function: String,
    seed: Seed,
    pub board: Board,
    pub slides: usize,
    /// The board before the last slide, with that slide, for as long as the tiles are moving.
    moving: Option<(Board, Slide)>,
    seconds_moved: f32,
}

/// What the player can ask for in this game.
#[derive(Clone, Copy, Debug)]
pub enum OwnGameRequest {
    Slide(Slide),
    NewGame,
}

impl Request for OwnGameRequest {}

pub(super) fn plugin(app: &mut App) {
    app.add_screen(ScreenInfo {
        tab: super::SCREEN,
        back: || super::SCREEN.into(),
        swipe: Some(|slide| OwnGameRequest::Slide(slide).into()),
        ..ScreenInfo::new(SCREEN, ImportKind::ShareCode, keys)
    })
    .add_request(handle_request)
    .add_panel(Slot::Actions(SCREEN), actions)
    .add_panel(Slot::Overlay(SCREEN), show_arrows)
    .add_systems(Update, draw.in_set(Phase::Draw));
}

fn keys() -> Vec<Shortcut> {
    vec![
        Shortcut::directions("key-slide", ARROWS, OwnGameRequest::Slide),
        Shortcut::directions("key-slide", WASD, OwnGameRequest::Slide),
    ]
}

/// Opens a new game on the script that is in the level's editor.
pub(super) fn start(open: &OpenLevel, commands: &mut Commands) -> RequestResult {
    let program = open.program.clone().map_err(|error| error_with_place(&error))?;
    let function = open.level.function().unwrap_or_default().to_owned();
    let title = TitleInBar(message!("own-game").into());
    commands.replace_session(SCREEN).insert((OwnGame::new(program, function), title));
    commands.request(SCREEN);
    Ok(())
}

impl OwnGame {
    fn new(program: Program, function: String) -> Self {
        let seed = Seed::fresh();
        let board = Game::classic(Side::CLASSIC, seed).board(0);
        Self { program, function, seed, board, slides: 0, moving: None, seconds_moved: 0.0 }
    }

    /// Asks the player's function for the board after `slide`.
    fn slid(&self, slide: Slide) -> Result<Board, Message> {
        let arguments = vec![Data::from(&self.board), Data::from(slide)];
        let call = Call { function: self.function.clone(), arguments };
        let (returned, outcome) =
            self.program.call(&call, self.seed, STEPS_PER_SLIDE, &ProgressToken::default());
        if let Some(error) = outcome.error {
            return Err(if outcome.was_cut_off {
                message!("own-game-too-slow")
            } else {
                error_with_place(&error)
            });
        }
        let Returned::Value(value) = returned else { return Err(message!("own-game-no-board")) };
        board_of(&value)
            .filter(|board| board.side() == self.board.side())
            .ok_or_else(|| message!("own-game-no-board"))
    }
}

fn handle_request(
    In(request): In<OwnGameRequest>,
    mut game: ActiveSession<&mut OwnGame>,
    mut activity: ResMut<Activity>,
) -> RequestResult {
    activity.redraw();
    let OwnGameRequest::Slide(slide) = request else {
        **game = OwnGame::new(game.program.clone(), game.function.clone());
        return Ok(());
    };
    let mut board = game.slid(slide)?;
    if board == game.board {
        return Ok(());
    }
    // Only the real rule can say which tile went where. So a function that differs from it gets no
    // animation.
    let follows_the_rule = board == game.board.slid(slide);
    if let Some((spot, tile)) = new_tile_of_turn(&board, game.seed, game.slides) {
        board.set(spot, Some(tile));
    }
    let before = std::mem::replace(&mut game.board, board);
    game.moving = follows_the_rule.then_some((before, slide));
    game.seconds_moved = 0.0;
    game.slides += 1;
    Ok(())
}

fn actions(InMut(ui): InMut<Ui>, mut panel: PanelContext) {
    panel.action(ui, "new-game", OwnGameRequest::NewGame);
}

/// Returns the line above the board, and the square for the board itself.
fn layout(area: &PictureArea) -> (Rect, Rect) {
    let mut room = area.room();
    let line = room.cut_top(3.0 * area.unit());
    let side = room.size().min_element() - 2.0 * ARROW_SIDE * area.unit();
    (line, room.middle(Vec2::splat(side)))
}

fn draw(mut game: ActiveSession<&mut OwnGame>, mut animation: Animation, mut drawing: Drawing) {
    let (line, square) = layout(&drawing.area);
    let painter = &mut drawing.painter(Layer::Pieces);
    let id = if game.board.can_slide() { "own-game-explained" } else { "own-game-over" };
    let words = say!(painter, id, function = game.function.as_str(), slides = game.slides);
    painter.paragraph(&plain_text(&words), line, painter.bold(1.2).centred());

    let small = SmallBoard::empty(painter, UVec2::splat(game.board.side().get().into()), square);
    if game.moving.is_some() {
        animation.advance(&mut game.seconds_moved, SLIDING_SECONDS);
    }
    match &game.moving {
        Some((before, slide)) if game.seconds_moved < SLIDING_SECONDS => {
            small.sliding(painter, before, *slide, game.seconds_moved / SLIDING_SECONDS);
        }
        _ => small.tiles(painter, &game.board),
    }
}

/// Shows a button on each side of the board, for a player with only a mouse.
fn show_arrows(InMut(ui): InMut<Ui>, mut context: OverlayContext) {
    let overlay = &mut context.on(ui);
    let (_, square) = layout(&overlay.area);
    let side = ARROW_SIDE * overlay.unit;
    let frame =
        SmallBoard::fit(UVec2::splat(Side::CLASSIC.get().into()), square, overlay.unit).frame();
    for slide in Slide::ALL {
        let angle = angle_of(slide);
        let centre = frame.center() + Vec2::from_angle(angle) * (frame.half_size() + 0.55 * side);
        let area = Rect::around(centre, Vec2::splat(0.75 * side));
        let id = format!("slide-{}", slide.name());
        let name = say!(overlay, id.as_str());
        let is_hovered = overlay
            .control(&id, &name, area, Weight::Plain, OwnGameRequest::Slide(slide))
            .hovered();
        let fill = if is_hovered { palette::STAR } else { overlay.colours.accent };
        overlay.badge(area, 2.0, fill, Glyph::Arrow, angle);
    }
}
