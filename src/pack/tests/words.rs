//! The campaign's texts and code: that they are in both languages, and fit.

use super::*;
use unicode_width::UnicodeWidthStr;

#[test]
fn every_text_is_there_in_both_languages() {
    for language in Language::ALL {
        let mut said = Vec::new();
        for ChapterFile { title, summary, ending, .. } in
            campaign().chapters.iter().map(|chapter| &chapter.file)
        {
            said.extend(
                [title, summary.as_ref().unwrap(), ending.as_ref().unwrap()]
                    .map(|text| text.get(language).to_owned()),
            );
        }
        for level in levels() {
            said.push(level.title(language).to_owned());
            said.extend(level.file.starter.is_some().then(|| level.starter(language)));
            let texts = level.file.hints.iter().chain([&level.file.task]);
            said.extend(texts.map(|text| text.get(language).to_owned()));
        }
        for text in &said {
            let has_hangul = text.chars().any(|letter| ('가'..='힣').contains(&letter));
            assert_eq!(has_hangul, language == Language::Korean, "{text}");
        }
    }
}

#[test]
fn titles_tasks_and_hints_are_short() {
    for level in levels() {
        let words = level.title(Language::English).split(' ').count();
        assert!((2..=4).contains(&words) && (2..=4).contains(&level.file.hints.len()), "{level:?}");
        // With no starter, the task alone must tell all the rules.
        let longest = if level.file.starter.is_some() { 150 } else { 220 };
        for language in Language::ALL {
            assert!(level.file.task.get(language).chars().count() <= longest, "{level:?}");
            for hint in level.file.hints.iter().map(|hint| hint.get(language)) {
                assert!(hint.chars().count() <= 160, "{hint}");
                assert!(hint.matches('`').count().is_multiple_of(2), "{hint}");
            }
        }
    }
}

#[test]
fn all_code_fits_the_editor() {
    for level in levels() {
        let starters = Language::ALL.map(|language| level.starter(language));
        for script in starters.iter().chain(&level.file.solution).chain(&level.file.snippets) {
            assert_eq!(script.lines().find(|line| line.width() > 48), None);
        }
        assert!(starters.iter().all(|starter| starter.lines().count() <= 28), "{level:?}");
        // Answer buttons are for the first two chapters.
        let has_buttons = level.index() < campaign().chapters[1].levels.end;
        assert_eq!(!level.file.snippets.is_empty(), has_buttons, "{level:?}");
    }
}
