//! Packs numbers into bits, and bits into base-32 letters that end in a checksum.

use super::CodeError;

/// Crockford's base 32, which has no two letters that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTER_BITS: usize = 5;
const CHECKSUM_BITS: usize = 20;
/// The largest prime that fits the checksum. Being prime, it catches any one wrong letter, and any
/// two neighbours exchanged.
const MODULUS: u32 = 1_048_573;

fn number_of(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

fn bits_of(number: u32, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| number >> place & 1 == 1)
}

/// Returns the checksum. A 1, then `bits`, then the checksum make a multiple of the modulus.
fn checksum(bits: &[bool]) -> u32 {
    let shifted = bits.iter().copied().chain([false; CHECKSUM_BITS]);
    MODULUS - shifted.fold(1, |rest, bit| (rest << 1 | u32::from(bit)) % MODULUS)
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
        bits.extend(bits_of(checksum(&bits), CHECKSUM_BITS));
        let letter = |bits| char::from(ALPHABET[number_of(bits) as usize]);
        bits.chunks(LETTER_BITS).map(letter).collect()
    }
}

pub(super) struct Reader {
    bits: Vec<bool>,
    taken: usize,
}

impl Reader {
    /// Decodes upper-case letters and digits, and verifies their checksum.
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
        let check =
            bits.split_off(bits.len().checked_sub(CHECKSUM_BITS).ok_or(CodeError::Mistyped)?);
        let is_valid = number_of(&check) == checksum(&bits);
        is_valid.then_some(Self { bits, taken: 0 }).ok_or(CodeError::Mistyped)
    }

    /// Reads the next `width` bits, which must be 8 at most.
    pub(super) fn take(&mut self, width: usize) -> Result<u8, CodeError> {
        let bits = self.bits.get(self.taken..self.taken + width).ok_or(CodeError::Malformed)?;
        self.taken += width;
        Ok(number_of(bits) as u8)
    }

    /// Checks that nothing is left but the padding of the last letter.
    pub(super) fn finish(self) -> Result<(), CodeError> {
        (self.bits.len() - self.taken < LETTER_BITS).then_some(()).ok_or(CodeError::Malformed)
    }
}
