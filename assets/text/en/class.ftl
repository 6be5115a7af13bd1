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

## Handing in

hand-in = Hand in
hand-in-heading = Hand in “{ $title }”
hand-in-name = Your name
hand-in-questions = Questions
hand-in-answered = { $count } of { $all } answered
hand-in-not-begun = not begun
hand-in-not-passed = not passed yet
hand-in-nothing = There is nothing to hand in yet.
hand-in-no-name = Write your name first.
hand-in-explained = It holds your name, your best code and your first answers for this work, and no other work of yours. Nothing is uploaded: send the link or the file to your teacher yourself.
hand-in-save = Save a file…
hand-in-copied = The link is copied. Now send it to your teacher.
hand-in-expected = This text has no link that was made with Hand in.

## The class table

tab-class = Class table
open-work = Add students' work
paste-work = Or paste their links, as many as you like:
class-welcome = Mark a class's work
class-explained = Drop hand-ins, scripts, folders or your course site's zip here, or paste the students' links. Every mark comes from running their code again on this device.
class-what-is-kept = Pasted links are kept here until you clear the table. Files are only read, so add them again after a restart. Your own saves are not touched.
class-add = Add work…
class-clear = Clear
class-clear-heading = Clear the table?
class-clear-explained =
    { $count ->
        [one] One pasted link will be forgotten.
       *[other] { $count } pasted links will be forgotten.
    } No file is deleted.
class-clear-confirm = Clear the table
class-race = Race them
class-tick-more = Tick two to six scripts of a plain sort to race them.
class-mark-against = Mark against
class-levels = Levels to mark
class-all-levels = All levels
class-lesson = Lesson: { $title }
class-plain-sort = A plain sort
class-sort-task = Sort the field.
class-sort-explained = { $trials } fields from seed { $seed }. Tick scripts to race them.
class-marking = Marked { $done } of { $count }…
class-students =
    { $count ->
        [one] One student
       *[other] { $count } students
    }
class-left-out =
    { $count ->
        [one] One helper or other file is left out
       *[other] { $count } helpers and other files are left out
    }
class-pasted-link = Pasted link { $number }
class-student = Student
class-total = Total
class-question = Step { $step }
class-passed-by = { $count } passed
class-scores =
    { $ticks ->
        [one] 1 tick
       *[other] { $ticks } ticks
    }, size { $size }
class-mean = { $ticks } ticks on average
class-helped = solution shown · { $scores }
