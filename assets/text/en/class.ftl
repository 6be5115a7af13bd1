### Handing in, and the class table.

## Why a piece of work has no mark. Each of these can follow a colon.

hand-in-damaged = this is not a whole hand-in
hand-in-newer = this hand-in is from a newer Tilefarm. Update this one to mark it
hand-in-too-many = the links from here on were not read, since those before come to { $mib } MiB
grade-bad-notebook = it is not a notebook, or it is damaged
grade-no-work = it holds no code for a level, and no answers
grade-no-level = it is a script, and there is no level to try it on
grade-missing = nothing was handed in for this
grade-wrong-answer = the answer { $answer } is wrong
grade-pack-not-given = it is work on the pack “{ $title }”, which was not given to mark against
grade-lesson-not-given = it is work on the lesson “{ $title }”, which was not given to mark against
