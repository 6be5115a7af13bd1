//! Saving a learner's first answer to each question, and recalling it when the lesson opens again.

use super::editor::LessonEditor;
use crate::{
    game::{
        core::*,
        scene::{Replied, Reply, ScenePlayer},
    },
    scene::Scene,
    store::{Answers, LessonAnswers, SavedAnswer},
};
use bevy::prelude::*;
use std::collections::BTreeMap;

/// Saves a reply, unless it is a teacher who is trying their own lesson out.
pub(super) fn save(
    replied: On<Replied>,
    player: Res<ScenePlayer>,
    editor: Res<LessonEditor>,
    mut answers: ResMut<Saved<Answers>>,
) {
    if let Some(scene) = &player.scene
        && !editor.is_open_in(&player)
        && let Some(key) = scene.question_keys().get(&replied.step)
    {
        let answer = SavedAnswer {
            question: replied.question.clone(),
            guess: replied.guess.clone(),
            was_right: replied.was_right,
        };
        answers.record(scene.key(), &scene.title, key, &answer);
    }
}

/// Returns the saved replies to a scene's questions, by the index of their step.
pub(super) fn recall(scene: &Scene, answers: &Answers) -> BTreeMap<usize, Reply> {
    let Some(LessonAnswers { questions, .. }) = answers.lessons.get(scene.key()) else {
        return BTreeMap::new();
    };
    let recalled = |(step, key)| {
        let saved = questions.get(&key)?;
        let was_right = saved.guess.as_ref().map(|_| saved.was_right);
        Some((step, Reply::recalled(saved.question.clone(), was_right)))
    };
    scene.question_keys().into_iter().filter_map(recalled).collect()
}
