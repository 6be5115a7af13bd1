//! Sends an assignment's columns to a worker, with each pack only once and not for each of its levels.

use super::Column;
use crate::pack::PackLevel;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::sync::Arc;

/// A column, or a level of the pack of the column before it.
#[derive(Serialize, Deserialize)]
enum SentColumn {
    Whole(Column),
    InSamePack { index: usize },
}

pub(super) fn serialize<S: Serializer>(columns: &[Column], to: S) -> Result<S::Ok, S::Error> {
    let mut sent = Vec::new();
    let mut before: Option<&PackLevel> = None;
    for column in columns {
        sent.push(match column.level().zip(before) {
            Some((level, before)) if Arc::ptr_eq(level.pack(), before.pack()) => {
                SentColumn::InSamePack { index: level.index() }
            }
            _ => SentColumn::Whole(column.clone()),
        });
        before = column.level();
    }
    sent.serialize(to)
}

pub(super) fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Vec<Column>, D::Error> {
    let mut columns: Vec<Column> = Vec::new();
    for sent in Vec::deserialize(from)? {
        columns.push(match sent {
            SentColumn::Whole(column) => column,
            SentColumn::InSamePack { index } => {
                let before = columns.last().and_then(Column::level);
                let level = before.and_then(|before| before.pack().levels().nth(index));
                Column::Level(level.ok_or_else(|| de::Error::custom("no such level"))?)
            }
        });
    }
    Ok(columns)
}
