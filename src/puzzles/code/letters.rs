//! Numbers as bits, and bits as letters that end in a check.

use super::CodeError;

/// Crockford's base 32, which has no two letters that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTER_BITS: usize = 5;
const CHECK_BITS: usize = 20;
/// The largest prime that fits the check. A prime divides no change made by one wrong letter, or by
/// two neighbours exchanged.
const CHECK_MODULUS: u32 = 1_048_573;

fn number_of(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

fn bits_of(number: u32, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| number >> place & 1 == 1)
}

/// What must be added to the bits, read as one number after a leading 1, for the modulus to divide it.
fn check_for(bits: &[bool]) -> u32 {
    let shifted = bits.iter().copied().chain([false; CHECK_BITS]);
    CHECK_MODULUS - shifted.fold(1, |rest, bit| (rest << 1 | u32::from(bit)) % CHECK_MODULUS)
}

#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    pub(super) fn put(&mut self, number: u8, width: usize) {
        self.0.extend(bits_of(number.into(), width));
    }

    pub(super) fn finish(self) -> String {
        let mut bits = self.0;
        bits.resize(bits.len().next_multiple_of(LETTER_BITS), false);
        bits.extend(bits_of(check_for(&bits), CHECK_BITS));
        bits.chunks(LETTER_BITS)
            .map(|bits| char::from(ALPHABET[number_of(bits) as usize]))
            .collect()
    }
}

pub(super) struct Reader {
    bits: Vec<bool>,
    taken: usize,
}

impl Reader {
    /// Takes capitals and digits, and verifies their check.
    pub(super) fn new(letters: &str) -> Result<Self, CodeError> {
        let mut bits = Vec::new();
        for letter in letters.chars() {
            let meant = match letter {
                'O' => '0',
                'I' | 'L' => '1',
                other => other,
            };
            let number = (0..).zip(ALPHABET).find(|&(_, &known)| char::from(known) == meant);
            bits.extend(bits_of(number.ok_or(CodeError::StrangeLetter(letter))?.0, LETTER_BITS));
        }
        let check = bits.split_off(bits.len().checked_sub(CHECK_BITS).ok_or(CodeError::Mistyped)?);
        let is_sound = number_of(&check) == check_for(&bits);
        is_sound.then_some(Self { bits, taken: 0 }).ok_or(CodeError::Mistyped)
    }

    /// The next `width` bits, 8 at most.
    pub(super) fn take(&mut self, width: usize) -> Result<u8, CodeError> {
        let bits = self.bits.get(self.taken..self.taken + width).ok_or(CodeError::Malformed)?;
        self.taken += width;
        Ok(number_of(bits) as u8)
    }

    /// Only the padding of the last letter may be left over.
    pub(super) fn finish(self) -> Result<(), CodeError> {
        (self.bits.len() - self.taken < LETTER_BITS).then_some(()).ok_or(CodeError::Malformed)
    }
}
