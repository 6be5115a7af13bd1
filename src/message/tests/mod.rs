mod korean;
pub(crate) mod tables;

use super::{Message, message};
use crate::language::Language;

#[test]
fn a_message_from_another_process_can_still_be_said_in_either_language() {
    let sent = message!("file-named", name = "a \"b\".txt", cause = message!("file-missing"));
    let received: Message = serde_json::from_str(&serde_json::to_string(&sent).unwrap()).unwrap();
    assert_eq!(received.to_string(), "a \"b\".txt: there is no such file");
    assert_eq!(received.say(Language::Korean), "a \"b\".txt: 그런 파일이 없습니다.");
}
