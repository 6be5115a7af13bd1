//! Turns a job's request and its result into bytes and back, since a Web Worker shares no memory
//! with its page. Both ends are the same build, so the bytes have no version and are never stored.
//!
//! The format does not describe itself. So a type that skips fields, or has untagged variants, goes
//! [as JSON](as_json).

use crate::message::{Message, message};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::DeserializeOwned};
use std::{
    collections::BTreeSet,
    sync::{Arc, Mutex, PoisonError},
};

/// What can go to a worker, or come back from one.
pub(crate) trait Sendable: Serialize + DeserializeOwned + Send + 'static {}

impl<T: Serialize + DeserializeOwned + Send + 'static> Sendable for T {}

pub(crate) fn to_bytes(value: &impl Serialize) -> Result<Vec<u8>, Message> {
    postcard::to_allocvec(value).map_err(explain)
}

pub(crate) fn from_bytes<T: DeserializeOwned>(bytes: &[u8]) -> Result<T, Message> {
    postcard::from_bytes(bytes).map_err(explain)
}

fn explain(error: postcard::Error) -> Message {
    message!("work-crashed", original = error.to_string())
}

/// One of the program's own words. Serde would try to borrow a field that is written `&'static str`.
pub(crate) type StaticName = &'static str;

/// Reads a [`StaticName`]. The program has only a few, so each is kept for good.
pub(crate) fn static_name<'de, D: Deserializer<'de>>(from: D) -> Result<StaticName, D::Error> {
    static KNOWN: Mutex<BTreeSet<StaticName>> = Mutex::new(BTreeSet::new());
    let name = String::deserialize(from)?;
    let mut known = KNOWN.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = known.get(name.as_str()).copied().unwrap_or_else(|| name.leak());
    known.insert(kept);
    Ok(kept)
}

/// A type that holds values behind an `Arc`. Each arrives as a copy that nothing else shares.
pub(crate) trait Shared: Sized {
    /// The same data with no `Arc`.
    type Plain: DeserializeOwned;

    fn borrowed(&self) -> impl Serialize;

    fn from_plain(plain: Self::Plain) -> Self;
}

impl<T: Serialize + ?Sized> Shared for Arc<T>
where
    Box<T>: DeserializeOwned,
{
    type Plain = Box<T>;

    fn borrowed(&self) -> impl Serialize {
        &**self
    }

    fn from_plain(plain: Box<T>) -> Self {
        plain.into()
    }
}

impl<T: Shared> Shared for Option<T> {
    type Plain = Option<T::Plain>;

    fn borrowed(&self) -> impl Serialize {
        self.as_ref().map(T::borrowed)
    }

    fn from_plain(plain: Self::Plain) -> Self {
        plain.map(T::from_plain)
    }
}

impl<T: Shared> Shared for Result<T, Message> {
    type Plain = Result<T::Plain, Message>;

    fn borrowed(&self) -> impl Serialize {
        self.as_ref().map(T::borrowed)
    }

    fn from_plain(plain: Self::Plain) -> Self {
        plain.map(T::from_plain)
    }
}

impl<T: Shared> Shared for Vec<T> {
    type Plain = Vec<T::Plain>;

    fn borrowed(&self) -> impl Serialize {
        Vec::from_iter(self.iter().map(T::borrowed))
    }

    fn from_plain(plain: Self::Plain) -> Self {
        plain.into_iter().map(T::from_plain).collect()
    }
}

/// `#[serde(with = …)]` for a field that is [`Shared`].
pub(crate) mod shared {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(value: &impl Shared, to: S) -> Result<S::Ok, S::Error> {
        value.borrowed().serialize(to)
    }

    pub(crate) fn deserialize<'de, T: Shared, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        T::Plain::deserialize(from).map(T::from_plain)
    }
}

/// `#[serde(with = …)]` for a field whose type is shaped for a file.
pub(crate) mod as_json {
    use super::*;

    pub(crate) fn serialize<S: Serializer>(
        value: &impl Serialize,
        to: S,
    ) -> Result<S::Ok, S::Error> {
        serde_json::to_string(value).map_err(serde::ser::Error::custom)?.serialize(to)
    }

    pub(crate) fn deserialize<'de, T: DeserializeOwned, D: Deserializer<'de>>(
        from: D,
    ) -> Result<T, D::Error> {
        serde_json::from_str(&String::deserialize(from)?).map_err(serde::de::Error::custom)
    }
}
