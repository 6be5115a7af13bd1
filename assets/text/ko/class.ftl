### Handing in, and the class table.

hand-in-damaged = 제출 파일이 아니거나 온전하지 않습니다.
hand-in-newer = 더 새로운 Tilefarm에서 만든 제출물입니다. 업데이트한 뒤에 채점하세요.
hand-in-too-many = 앞의 링크가 { $mib } MiB에 이르러 여기부터는 읽지 않았습니다.
grade-bad-notebook = 노트북 파일이 아니거나 손상되었습니다.
grade-no-work = 레벨의 코드도 답도 들어 있지 않습니다.
grade-no-level = 스크립트이지만 실행해 볼 레벨이 없습니다.
grade-missing = 제출한 것이 없습니다.
grade-wrong-answer = 틀린 답입니다: { $answer }
grade-pack-not-given = 채점 기준으로 고르지 않은 묶음 “{ $title }”의 과제입니다.
grade-lesson-not-given = 채점 기준으로 고르지 않은 수업 “{ $title }”의 과제입니다.
