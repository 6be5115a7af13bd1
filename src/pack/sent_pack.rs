//! Sends a pack to a worker as its file, to be compiled again there.

use super::{Pack, PackFile, campaign, source::Source};
use crate::sending::{self, Shared};
use serde::{Deserialize, Deserializer, Serialize, de};
use std::sync::{Arc, Mutex, PoisonError};

/// All that a pack was made from.
#[derive(PartialEq, Serialize, Deserialize)]
struct SentPack {
    #[serde(with = "sending::as_json")]
    file: PackFile,
    source: Option<Source>,
}

/// A pack that has arrived. One that was sent as `None` is the campaign, which both ends have.
pub(crate) struct ArrivedPack(Arc<Pack>);

impl Shared for Arc<Pack> {
    type Plain = ArrivedPack;

    fn borrowed(&self) -> impl Serialize {
        (!self.is_campaign).then(|| SentPack::of(self))
    }

    fn from_plain(ArrivedPack(pack): ArrivedPack) -> Self {
        pack
    }
}

impl SentPack {
    fn of(pack: &Pack) -> Self {
        Self { file: pack.file(), source: pack.source.clone() }
    }
}

impl<'de> Deserialize<'de> for ArrivedPack {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        /// The pack that came last. It usually comes again, and it has its levels' cases ready.
        static LATEST: Mutex<Option<Arc<Pack>>> = Mutex::new(None);
        let Some(sent) = Option::<SentPack>::deserialize(from)? else {
            return Ok(Self(Arc::clone(campaign())));
        };
        let mut latest = LATEST.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(same) = latest.as_ref().filter(|pack| SentPack::of(pack) == sent) {
            return Ok(Self(Arc::clone(same)));
        }
        let pack = Pack::compile(sent.file).map_err(|(_, flaw)| de::Error::custom(flaw.cause))?;
        let pack = Arc::new(Pack { source: sent.source, ..pack });
        *latest = Some(Arc::clone(&pack));
        Ok(Self(pack))
    }
}
