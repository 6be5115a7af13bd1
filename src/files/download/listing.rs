//! Lists every file of a download, through its folders and zips. Nothing is unpacked to the disk,
//! so a name in a zip is only ever a label.

use super::Work;
use crate::{
    files::{self, disk, text::LoadError},
    message::{Explain, Message, message},
};
use encoding_rs::{EUC_KR, UTF_8};
use flate2::bufread::DeflateDecoder;
use rawzip::{CompressionMethod, ZipArchive, ZipFileHeaderRecord, ZipSliceArchive};
use std::{
    collections::HashSet,
    io::{self, Read},
    path::Path,
};

pub(super) const MOST_ENTRIES: usize = 20_000;
/// The most that is read in all: each zip, and each program once it is unpacked.
const MOST_BYTES: u64 = 256 << 20;
/// The most parts that a name may have. This also ends a link or a zip that holds itself.
const DEEPEST: usize = 16;

/// What tools put in a student's project. Some of it looks like programs, and there may be a lot.
const MADE_BY_TOOLS: [&str; 5] =
    ["venv", "site-packages", "node_modules", "CMakeFiles", "module-info.java"];

/// A file, or a folder with nothing in it.
pub(super) struct Entry<W> {
    /// Its path within the download. A zip counts as a folder.
    pub(super) name: String,
    pub(super) content: Content<W>,
}

/// What an [`Entry`] is.
pub(super) enum Content<W> {
    Program(W),
    /// A program, a zip or a folder that could not be read, and why.
    Unreadable(Message),
    OtherFile,
    Folder,
}

/// Returns the entries of a folder or a zip, in the order of their names.
pub(super) fn list<W: Work>(path: &Path) -> Result<Vec<Entry<W>>, Message> {
    let mut listing = Listing { entries: Vec::new(), seen: 0, bytes_left: MOST_BYTES };
    let listed = if disk::is_folder(path) {
        listing.add_folder("", path)
    } else {
        disk::open(path).map_err(Problem::from).and_then(|file| listing.add_zip("", file))
    };
    match listed {
        Ok(()) => {}
        Err(Problem::Unreadable(cause)) => return Err(cause),
        Err(Problem::TooLarge) => {
            let mib = MOST_BYTES >> 20;
            return Err(message!("download-too-large", files = MOST_ENTRIES, mib));
        }
    }
    let mut entries = listing.entries;
    entries.sort_by(|one, other| one.name.cmp(&other.name));
    // Every folder has an entry so far. Only those with nothing in them keep it.
    let around =
        |entry: &Entry<W>| super::places_around(&entry.name).skip(1).map(String::from).collect();
    let filled: HashSet<String> = entries.iter().flat_map::<Vec<_>, _>(around).collect();
    entries.retain(|it| !matches!(it.content, Content::Folder) || !filled.contains(&it.name));
    Ok(entries)
}

/// Why something could not be listed.
enum Problem {
    /// This one file or folder is at fault, and the others can still be read.
    Unreadable(Message),
    /// The download as a whole is past its limits.
    TooLarge,
}

impl From<LoadError> for Problem {
    fn from(error: LoadError) -> Self {
        Self::Unreadable(error.message())
    }
}

impl From<io::Error> for Problem {
    fn from(error: io::Error) -> Self {
        LoadError::from(error).into()
    }
}

impl From<rawzip::Error> for Problem {
    fn from(_: rawzip::Error) -> Self {
        Self::Unreadable(message!("download-not-a-zip"))
    }
}

/// The entries found so far, and how much of the limits they have used.
struct Listing<W> {
    entries: Vec<Entry<W>>,
    seen: usize,
    bytes_left: u64,
}

impl<W: Work> Listing<W> {
    fn add(&mut self, name: &str, content: Content<W>) {
        if !name.is_empty() {
            self.entries.push(Entry { name: name.to_owned(), content });
        }
    }

    /// Calls `read_entry` for one entry of a folder or zip. If that fails, the entry says why.
    fn visit(
        &mut self,
        name: &str,
        read_entry: impl FnOnce(&mut Self) -> Result<(), Problem>,
    ) -> Result<(), Problem> {
        self.seen += 1;
        if self.seen > MOST_ENTRIES {
            return Err(Problem::TooLarge);
        }
        let added = if name.split('/').count() > DEEPEST {
            Err(Problem::Unreadable(message!("download-too-deep", most = DEEPEST)))
        } else {
            read_entry(self)
        };
        let Err(Problem::Unreadable(cause)) = added else { return added };
        self.add(name, Content::Unreadable(cause));
        Ok(())
    }

    fn add_folder(&mut self, name: &str, folder: &Path) -> Result<(), Problem> {
        let paths = disk::list(folder)?;
        self.add(name, Content::Folder);
        for path in paths.filter(|path| is_own_work(path)) {
            let name = joined(name, &path.file_name().unwrap_or_default().to_string_lossy());
            self.visit(&name, |listing| {
                if disk::is_folder(&path) {
                    listing.add_folder(&name, &path)
                } else if disk::is_file(&path) {
                    listing.add_file(&name, || Ok(disk::open(&path)?))
                } else {
                    // This is a broken link, or a pipe, which may never end.
                    Err(Problem::Unreadable(message!("download-not-a-file")))
                }
            })?;
        }
        Ok(())
    }

    /// Adds a file. `open` is called only if its content is needed.
    fn add_file<R: Read>(
        &mut self,
        name: &str,
        open: impl FnOnce() -> Result<R, Problem>,
    ) -> Result<(), Problem> {
        if super::has_ending(name, &["zip"]) {
            return self.add_zip(name, open()?);
        }
        let Some(most_bytes) = W::most_bytes(name) else {
            self.add(name, Content::OtherFile);
            return Ok(());
        };
        let bytes = self.read(open()?.take(most_bytes + 1))?;
        let content = match W::from_bytes(name, &bytes).map_err(Problem::Unreadable)? {
            Some(work) => {
                self.spend(work.unpacked_bytes())?;
                Content::Program(work)
            }
            None => Content::OtherFile,
        };
        self.add(name, content);
        Ok(())
    }

    /// Counts `bytes` towards [`MOST_BYTES`].
    fn spend(&mut self, bytes: usize) -> Result<(), Problem> {
        self.bytes_left = self.bytes_left.checked_sub(bytes as u64).ok_or(Problem::TooLarge)?;
        Ok(())
    }

    /// Reads all of `source`, and counts it towards [`MOST_BYTES`] even if that fails halfway.
    fn read(&mut self, source: impl Read) -> Result<Vec<u8>, Problem> {
        let mut bytes = Vec::new();
        let result = source.take(self.bytes_left + 1).read_to_end(&mut bytes);
        self.spend(bytes.len())?;
        result?;
        Ok(bytes)
    }

    fn add_zip(&mut self, name: &str, zip: impl Read) -> Result<(), Problem> {
        let bytes = self.read(zip)?;
        let archive = ZipArchive::from_slice(&bytes[..])?;
        self.add(name, Content::Folder);
        let mut folders = HashSet::from([name.to_owned()]);
        for record in archive.entries() {
            let record = record?;
            let path = decode_name(record.file_path().as_bytes());
            let parts = path.split(['/', '\\']).filter(|part| !matches!(*part, "" | "." | ".."));
            let parts: Vec<_> = parts.take(DEEPEST + 1).collect();
            // A hidden file is left out, but the folder that it shows to exist is not.
            let listed = parts.iter().take_while(|part| is_own_work(Path::new(part))).count();
            let name =
                parts[..listed].iter().fold(name.to_owned(), |name, part| joined(&name, part));
            let is_file = listed == parts.len() && listed > 0 && !path.ends_with(['/', '\\']);
            if is_file {
                self.visit(&name, |listing| listing.add_file(&name, || unpack(&archive, &record)))?;
            } else if folders.insert(name.clone()) {
                self.visit(&name, |listing| {
                    listing.add(&name, Content::Folder);
                    Ok(())
                })?;
            }
        }
        Ok(())
    }
}

/// Opens one file of a zip. Reading it to the end also checks it against its checksum.
fn unpack<'a>(
    archive: &'a ZipSliceArchive<&[u8]>,
    record: &ZipFileHeaderRecord,
) -> Result<Box<dyn Read + 'a>, Problem> {
    if record.flags().is_encrypted() {
        return Err(Problem::Unreadable(message!("download-password")));
    }
    let entry = archive.get_entry(record.wayfinder())?;
    match record.compression_method() {
        CompressionMethod::STORE => Ok(Box::new(entry.verifying_reader(entry.data()))),
        CompressionMethod::DEFLATE => {
            Ok(Box::new(entry.verifying_reader(DeflateDecoder::new(entry.data()))))
        }
        _ => Err(Problem::Unreadable(message!("download-compression"))),
    }
}

/// Decodes a name in a zip. Korean Windows writes those in its own encoding, and in a download the
/// name is all that says whose work a file is.
fn decode_name(bytes: &[u8]) -> String {
    let encoding = if str::from_utf8(bytes).is_ok() { UTF_8 } else { EUC_KR };
    encoding.decode_without_bom_handling(bytes).0.into_owned()
}

/// Whether a folder's entry is neither hidden nor made by a tool.
fn is_own_work(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default();
    files::is_listed(path) && !MADE_BY_TOOLS.iter().any(|made| name == *made)
}

fn joined(folder: &str, name: &str) -> String {
    if folder.is_empty() { name.to_owned() } else { format!("{folder}/{name}") }
}
