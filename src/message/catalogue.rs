//! Loads the Fluent files in `assets/text`, and formats their messages.

use crate::language::Language;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue, concurrent::FluentBundle};
use std::sync::{
    LazyLock,
    atomic::{AtomicBool, Ordering::Relaxed},
};

/// All of one language's texts, parsed and ready to be formatted.
type Bundle = FluentBundle<FluentResource>;

// The bundles are lazy, so that a command that shows no message does not pay for parsing them.
static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::English));
static KOREAN: LazyLock<Bundle> = LazyLock::new(|| bundle(Language::Korean));

static SPEAKS_OF_TOUCH: AtomicBool = AtomicBool::new(false);

/// Has the texts speak of taps and swipes, and not of keys and clicks. Call it before any is said.
#[cfg(web)]
pub(crate) fn speak_of_touch() {
    SPEAKS_OF_TOUCH.store(true, Relaxed);
}

/// Returns the texts that take the place of others on a touch screen.
pub(crate) fn touch_table(language: Language) -> &'static str {
    match language {
        Language::English => include_str!("../../assets/text/en/touch.ftl"),
        Language::Korean => include_str!("../../assets/text/ko/touch.ftl"),
    }
}

/// Returns a language's Fluent files.
pub(crate) fn tables(language: Language) -> [&'static str; 10] {
    macro_rules! files_in {
        ($folder:literal) => {
            [
                include_str!(concat!("../../assets/text/", $folder, "/window.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/editor.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/sharing.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/class.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/packs.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/pack_editor.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/errors.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/language.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/runs.ftl")),
                include_str!(concat!("../../assets/text/", $folder, "/campaign.ftl")),
            ]
        };
    }
    match language {
        Language::English => files_in!("en"),
        Language::Korean => files_in!("ko"),
    }
}

fn bundle(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(language.code().parse().into_iter().collect());
    // The fonts have no glyphs for Unicode's bidirectional isolation marks.
    bundle.set_use_isolating(false);
    bundle.set_formatter(Some(|value, _| match value {
        FluentValue::Number(number) => Some(grouped(number.value as u64)),
        _ => None,
    }));
    let for_touch = SPEAKS_OF_TOUCH.load(Relaxed).then(|| touch_table(language));
    for table in tables(language).into_iter().chain(for_touch) {
        // A file with a syntax error still gives the texts that could be read.
        let resource = FluentResource::try_new(table.into());
        bundle.add_resource_overriding(resource.unwrap_or_else(|(readable, _)| readable));
    }
    bundle
}

/// Returns the text called `id` with its placeholders filled in, or the id if there is none.
pub(crate) fn look_up(language: Language, id: &str, arguments: &FluentArgs) -> String {
    let bundle: &Bundle = match language {
        Language::English => &ENGLISH,
        Language::Korean => &KOREAN,
    };
    let Some(pattern) = bundle.get_message(id).and_then(|text| text.value()) else {
        return id.into();
    };
    bundle.format_pattern(pattern, Some(arguments), &mut Vec::new()).into_owned()
}

/// Formats `1048576` as `1,048,576`.
pub(crate) fn grouped(number: u64) -> String {
    indicatif::HumanCount(number).to_string()
}
