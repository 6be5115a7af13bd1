//! Reads a level's fields from its keys.

use super::{Family, Fields, Flag, Generator, Others, read_rows};
use crate::{
    farm::{Cell, Field, Reach},
    files::toml::find_named,
    message::{Explain, message},
    pack::{FieldsFile, Flaw, TestFile},
};

/// The value of `fields` that asks for no other fields. It is also the default.
const ONLY_THE_EXAMPLE: &str = "example";

impl Fields {
    /// Reads the keys `example`, `fields`, `generator`, `flag`, `wraps` and `reach`.
    pub(in crate::pack) fn read(test: &TestFile, is_flag_the_goal: bool) -> Result<Self, Flaw> {
        let example = test.example.as_deref().ok_or_else(|| Flaw::missing("example"))?;
        let example = read_field("example", example)?;
        let others = read_others(test, &example)?;
        let flag = match test.flag {
            Some([x, y]) => Flag::At(Cell { x, y }),
            None if is_flag_the_goal => Flag::NorthEastCorner,
            None => Flag::Nowhere,
        };
        if let Flag::At(cell) = flag {
            let listed = if let Others::Listed(listed) = &others { &listed[..] } else { &[] };
            if !listed.iter().chain([&example]).all(|field| field.extent().contains(cell)) {
                return Err(Flaw::new("flag", message!("pack-bad-flag")));
            }
        }
        let wraps = test.wraps.unwrap_or(true);
        let reach = test.reach.as_deref().map(str::parse::<Reach>).transpose();
        let reach = reach.map_err(|error| Flaw::new("reach", error.message()))?.unwrap_or_default();
        Ok(Self { example, others, flag, wraps, reach, has_cacti: !is_flag_the_goal })
    }
}

fn read_others(test: &TestFile, example: &Field) -> Result<Others, Flaw> {
    match (&test.fields, &test.generator) {
        (None, None) => Ok(Others::Listed(Vec::new())),
        (None, Some(code)) => Generator::new(code).map(Others::Generated),
        (Some(FieldsFile::Listed(listed)), None) => {
            let fields = listed.iter().map(|rows| read_field("fields", rows));
            fields.collect::<Result<_, _>>().map(Others::Listed)
        }
        (Some(FieldsFile::Family(name)), None) => read_family(name, example),
        (Some(_), Some(_)) => Err(Flaw::clash("generator", "fields")),
    }
}

fn read_family(name: &str, example: &Field) -> Result<Others, Flaw> {
    let mut choices = vec![(ONLY_THE_EXAMPLE, None)];
    choices.extend(Family::NAMED.map(|(name, family)| (name, Some(family))));
    match find_named(name, &choices).map_err(|cause| Flaw::new("fields", cause))? {
        (_, None) => Ok(Others::Listed(Vec::new())),
        (family, Some(_)) if !example.is_open() => {
            Err(Flaw::new("fields", message!("pack-family-has-no-obstacles", family)))
        }
        (_, Some(family)) if family.allows(example) => Ok(Others::Family(family)),
        (family, Some(_)) => Err(Flaw::new("example", message!("pack-breaks-promise", family))),
    }
}

fn read_field(key: &'static str, rows: &str) -> Result<Field, Flaw> {
    read_rows(rows).map_err(|cause| Flaw::new(key, cause))
}
