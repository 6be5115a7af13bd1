use super::*;
use crate::{
    Seed,
    farm::{Extent, Size},
    puzzles::{FlightPuzzle, Kind, SlidePuzzle, levels},
    testing::{fuzz, seeded},
    tiles::{Side, Tile},
};
use proptest::prelude::*;

fn reopened(shared: &Shared) -> Result<Shared, CodeError> {
    Shared::find_in(&shared.code()).unwrap()
}

fn board() -> Shared {
    Shared::Board(Board::of("2 . 4/8 1 ./. 1024 2"))
}

/// One code of each kind, a line each. The file never changes: each release must open it.
const SAMPLES: &str = include_str!("../../../tests/samples/codes-v1.txt");

#[test]
fn codes_stay_the_same_in_every_release() {
    let tiles = Board::of("2 2/4 .");
    let target = Tile::new(8).unwrap();
    let slides = SlidePuzzle { board: tiles, target, par: 2, moves_allowed: 4 };
    let flight = FlightPuzzle { field: Field::of("3 1 2"), par: 3 };
    let expected = [
        board(),
        Shared::Field(Field::of("1 5 3/4 9 7")),
        Shared::Puzzle(Puzzle::Slides(slides)),
        Shared::Puzzle(Puzzle::Flight(flight)),
    ];
    assert_eq!(expected.each_ref().map(Shared::code)[..], Vec::from_iter(SAMPLES.lines()));
    for (code, shared) in SAMPLES.lines().zip(expected) {
        assert_eq!(Shared::find_in(code), Some(Ok(shared)));
    }
}

#[test]
fn levels_and_the_largest_boards_and_fields_come_back_whole() {
    let levels = Kind::ALL.into_iter().flat_map(|kind| levels(kind).iter().step_by(4));
    for shared in levels.cloned().map(Shared::Puzzle).chain([
        Shared::Board(Board::empty(Side::clamped(1))),
        Shared::Board(Board::from_fn(Side::MAX, |_| Some(Tile::MAX_GIVEN))),
        Shared::Board(Board::of("1099511627776")),
        Shared::Field(Field::from_fn(Extent::clamped(128, 128), |_| Size::MAX)),
    ]) {
        assert_eq!(reopened(&shared), Ok(shared));
    }
}

#[test]
fn a_code_is_found_in_a_line_of_text_however_it_was_typed() {
    let code = board().code();
    for text in [
        format!("Tilefarm 2027-01-01 ★★★ ({code})."),
        format!("코드는{code}입니다"),
        format!("my TF2-style hat\ntry-{code}-now"),
        code.to_lowercase(),
        format!("TF1-{}", code[4..].replace('0', "O").replace('1', "l")),
    ] {
        assert_eq!(Shared::find_in(&text), Some(Ok(board())), "{text}");
    }
    for text in ["", "2 2\n4 4", "UTF8-BOM", "TF-IDF", "TF1"] {
        assert_eq!(Shared::find_in(text), None, "{text}");
    }
}

#[test]
fn every_wrong_dropped_or_exchanged_letter_is_refused() {
    let code = board().code().into_bytes();
    for place in 4..code.len() {
        let before = &code[..place];
        let after = &code[place + 1..];
        let mut typos = vec![before.to_vec(), [before, after].concat()];
        typos.extend(
            b"0123456789ABCDEFGHJKMNPQRSTVWXYZ".map(|wrong| [before, &[wrong], after].concat()),
        );
        typos.extend(
            after.split_first().map(|(&next, rest)| [before, &[next, code[place]], rest].concat()),
        );
        for typo in typos.into_iter().filter(|typo| *typo != code) {
            let typo = String::from_utf8(typo).unwrap();
            assert_eq!(Shared::find_in(&typo), Some(Err(CodeError::Mistyped)), "{typo}");
        }
    }
}

#[test]
fn a_refusal_names_its_cause() {
    assert_eq!(Shared::find_in("TF2-ABCDEF"), Some(Err(CodeError::NewerVersion)));
    assert_eq!(Shared::find_in("TF1-ABUDEF"), Some(Err(CodeError::StrangeLetter('U'))));
    let too_large = Shared::Board(Board::of("1099511627776 2"));
    assert_eq!(reopened(&too_large), Err(CodeError::Malformed));
}

#[test]
fn a_shared_par_is_proven_and_not_trusted() {
    let flight =
        |rows, par| Shared::Puzzle(Puzzle::Flight(FlightPuzzle { field: Field::of(rows), par }));
    assert_eq!(reopened(&flight("3 1 2", 1)), Ok(flight("3 1 2", 3)));
    assert_eq!(reopened(&flight("1 2 3", 1)), Err(CodeError::Unproven));

    let slides = |target, par, moves_allowed| {
        let board = Board::of("2 2/4 .");
        let target = Tile::new(target).unwrap();
        Shared::Puzzle(Puzzle::Slides(SlidePuzzle { board, target, par, moves_allowed }))
    };
    assert_eq!(reopened(&slides(8, 4, 4)), Ok(slides(8, 2, 4)));
    assert_eq!(reopened(&slides(16, 2, 4)), Err(CodeError::Unproven));
    assert_eq!(reopened(&slides(8, 2, 200)), Err(CodeError::Unproven));
}

/// Returns whether `text` holds a code that opens.
fn check_shares_again(text: &str) -> bool {
    let Some(Ok(shared)) = Shared::find_in(text) else { return false };
    assert_eq!(reopened(&shared), Ok(shared));
    true
}

#[test]
fn fuzzed_codes_are_refused_or_can_be_shared_again() {
    let texts: Vec<_> = SAMPLES.lines().map(|code| format!("Try this one: {code}!")).collect();
    fuzz::run(5000, &texts, &["TF1-", "TF2-", "O", "l", "U", "Z"], |bytes| {
        check_shares_again(&String::from_utf8_lossy(bytes))
    });
}

/// Damaged letters rarely pass the checksum, so this damages the bits and then adds a valid one.
#[test]
fn fuzzed_bits_are_refused_or_can_be_shared_again() {
    let bits_of = |code| {
        let mut reader = Reader::new(code).unwrap();
        Vec::from_iter(std::iter::from_fn(|| reader.take(1).ok()))
    };
    let samples: Vec<_> = SAMPLES.lines().map(|code| bits_of(&code["TF1-".len()..])).collect();
    fuzz::run(5000, &samples, &["0", "1"], |bytes| {
        let mut writer = Writer::default();
        bytes.iter().for_each(|byte| writer.put(byte & 1, 1));
        check_shares_again(&format!("TF1-{}", writer.finish()))
    });
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_board_or_field_comes_back_from_any_text(
        side in 1u8..=32, width in 1u8..=128, height in 1u8..=128, seed: u64, noise in "(\\PC|TF1-){0,30}",
    ) {
        let mut rng = Seed(seed).rng();
        let field = Field::from_fn(Extent::clamped(width, height), |_| Size::clamped(rng.below(100)));
        for shared in [Shared::Board(Board::random(Side::clamped(side), Seed(seed))), Shared::Field(field)] {
            let text = format!("{noise} {} {noise}", shared.code());
            prop_assert_eq!(Shared::find_in(&text), Some(Ok(shared)));
        }
    }
}
