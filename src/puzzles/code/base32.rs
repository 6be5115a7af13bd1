//! Packs numbers into bits, and bits into base-32 letters that end in a checksum.

use super::CodeError;

/// Crockford's base 32, which has no two letters that look alike.
const ALPHABET: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const LETTER_BITS: usize = 5;
const CHECKSUM_BITS: usize = 20;
/// The largest prime that fits the checksum. Being prime, it catches any one wrong letter, and any
/// two neighbours exchanged.
const MODULUS: u32 = 1_048_573;

/// Reads bits as a number, the highest first.
fn number_of(bits: &[bool]) -> u32 {
    bits.iter().fold(0, |number, &bit| number << 1 | u32::from(bit))
}

/// Returns the lowest `width` bits of `number`, the highest first.
fn bits_of(number: u32, width: usize) -> impl Iterator<Item = bool> {
    (0..width).rev().map(move |place| number >> place & 1 == 1)
}

/// Returns the checksum. It is chosen so that a 1, then `bits`, then the checksum, read as one
/// number, make a multiple of the modulus.
fn checksum(bits: &[bool]) -> u32 {
    let shifted = bits.iter().copied().chain([false; CHECKSUM_BITS]);
    MODULUS - shifted.fold(1, |rest, bit| (rest << 1 | u32::from(bit)) % MODULUS)
}

/// The bits of a code that is being written.
#[derive(Default)]
pub(super) struct Writer(Vec<bool>);

impl Writer {
    /// Appends `number` in `width` bits.
    pub(super) fn put(&mut self, number: u8, width: usize) {
        self.0.extend(bits_of(number.into(), width));
    }

    /// Pads the bits to whole letters, appends the checksum, and returns the letters.
    pub(super) fn finish(self) -> String {
        let mut bits = self.0;
        bits.resize(bits.len().next_multiple_of(LETTER_BITS), false);
        bits.extend(bits_of(checksum(&bits), CHECKSUM_BITS));
        let letter = |bits| char::from(ALPHABET[number_of(bits) as usize]);
        bits.chunks(LETTER_BITS).map(letter).collect()
    }
}

/// The bits of a code whose checksum is right, and how far they have been read.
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
            let number = ALPHABET.iter().position(|&known| char::from(known) == meant);
            let number = number.ok_or(CodeError::StrangeLetter(letter))?;
            bits.extend(bits_of(number as u32, LETTER_BITS));
        }
        let content_bits = bits.len().checked_sub(CHECKSUM_BITS).ok_or(CodeError::Mistyped)?;
        let written_checksum = bits.split_off(content_bits);
        if number_of(&written_checksum) != checksum(&bits) {
            return Err(CodeError::Mistyped);
        }
        Ok(Self { bits, taken: 0 })
    }

    /// Reads the next `width` bits, which must be 8 at most.
    pub(super) fn take(&mut self, width: usize) -> Result<u8, CodeError> {
        let bits = self.bits.get(self.taken..self.taken + width).ok_or(CodeError::Malformed)?;
        self.taken += width;
        Ok(number_of(bits) as u8)
    }

    /// Checks that nothing is left but the padding of the last letter.
    pub(super) fn finish(self) -> Result<(), CodeError> {
        let bits_left = self.bits.len() - self.taken;
        if bits_left < LETTER_BITS { Ok(()) } else { Err(CodeError::Malformed) }
    }
}
