### The level editor.

tab-pack-editor = Level editor
imported-own-levels = Levels of your own, in the level editor: { $count }.

## Packs

maker-welcome = Make levels of your own
maker-welcome-explained = Paint a field, set a goal, and solve it once to prove it. Then send the pack to your class as a link.
maker-packs = My packs
maker-new-pack = Start a new pack
maker-copy-example = Copy the example pack
maker-open = Open a pack’s file…
maker-delete-pack = Delete this pack
maker-deleted = “{ $title }” is deleted. Undo brings it back.
maker-pack-title = The pack’s title
maker-untitled-pack = My pack
maker-untitled-level = Level { $number }
maker-level-count =
    { $count ->
        [one] one level
       *[other] { $count } levels
    }
maker-no-pack = Start a pack first.
maker-no-levels = Add a level first.
maker-not-a-pack = This is not a pack of levels.
maker-pack-full = A pack can have at most { $most } levels.
maker-add-level = + Add a level
maker-add-drone = A field for the drone
maker-add-function = A function to write
maker-earlier = Move up
maker-later = Move down
maker-copy-level = Copy
maker-delete-level = Delete
maker-page-levels = Levels
maker-page-field = Field
maker-page-goal = Goal
maker-page-limits = Limits
maker-page-help = Help

## The field

maker-brush = Paint cacti of size { $size }
maker-brush-flag = Place the flag, or take it away
maker-flag-explained = Click a square to move the flag there.
maker-cell = Square { $x }, { $y }: size { $size }
maker-width = Width
maker-height = Height
maker-shuffle = Shuffle
maker-which-field = Field
maker-add-field = Add a field
maker-remove-field = Remove this field
maker-has-rules = This level starts from bare grass, by the rules “{ $rules }”. It has no field to paint.
maker-calls = The calls, and their right answers
maker-calls-explained = Your solution gives these answers. A student’s function must give the same.
maker-more-calls = And { $count } more.

## The goal

maker-goal = What must the drone do?
maker-goal-sort = Sort the field
maker-goal-harvest = Sort the field, and harvest it
maker-goal-rows = Sort each row
maker-goal-reverse = Reverse each row
maker-goal-tallest = Stop over the tallest cactus
maker-goal-flag = Stop on the flag
maker-goal-own = A goal of my own, in code
maker-goal-other = Another goal
maker-task-sort = Sort the field, so that the cacti grow taller to the right and upwards.
maker-task-harvest = Sort the field, and then harvest it all at once.
maker-task-rows = Sort each row from left to right. Every cactus stays in its row.
maker-task-reverse = Put each row in the opposite order.
maker-task-tallest = Stop over the tallest cactus.
maker-task-flag = Fly to the flag, and stop there.
maker-check = The check
maker-about-run = What else can a check look at?
maker-about-run-explained =
    run["drone"] is where the drone stopped, and run["flag"] where the flag is: x and y from the bottom left.
    run["printed"] is the list of printed lines.
    run["harvested"] is True after a harvest.
    run["swaps"], run["moves"], run["ticks"], run["measures"] and run["drones"] are counts.
    After import sort, sort.check(start, end) is the common goal.
maker-passes-idle = A script that does nothing passes this level.
maker-fields = Which fields is a script tried on?
maker-fields-one = Only this field
maker-fields-any = Any field up to this size
maker-fields-family = Fields of the kind “{ $name }”
maker-fields-more = More ways
maker-fields-listed = Several fields that I paint
maker-fields-listed-explained = Choose among them under the field.
maker-fields-generated = Fields that my code makes
maker-generator = The generator
maker-solution = Your solution
maker-solution-explained = It is run again after each edit. Students do not get it.
maker-function = The function’s name
maker-function-solution = Your solution
maker-function-solution-explained = It gives the right answers. Students do not get it.
maker-cases = The cases
maker-cases-explained = The function is called once for each.
maker-on-line = Line { $line }: { $cause }

## The code that a new level starts with

maker-template-check =
    # start and end: the rows, top first.
    # Return what is wrong, if anything.
    def check(start, end, run):
        # Is the top left the least of its row?
        if end[0][0] != min(start[0]):
            return "Not the shortest."
maker-template-generator =
    # Return a list of rows, top row first.
    def field(width, height):
        rows = []
        for y in range(height):
            row = []
            for x in range(width):
                row.append(random() * 10 // 1)
            rows.append(row)
        return rows
maker-template-cases =
    # Each case is a tuple of arguments.
    def cases():
        return [
            ([3, 1, 5],),
            ([7],),
            ([],),
        ]
maker-template-solution =
    def total(numbers):
        result = 0
        for number in numbers:
            result += number
        return result

## Limits and help

maker-limits = Limits
maker-limits-explained = A script that goes over one of these fails.
maker-limit-swaps = Swaps
maker-limit-moves = Moves
maker-limit-ticks = Ticks
maker-limit-measures = Measurements
maker-limit-drones = Drones at once
maker-limit-size = Size of the code
maker-par = Stars
maker-par-explained = Without a par, every script that passes gets three stars.
maker-has-par = Set a par
maker-par-three = Most ticks for three stars
maker-par-two = Most ticks for two stars
maker-offer-par = Make my ticks the par for three stars
maker-title = The level’s title
maker-task = The task, as students will read it
maker-task-missing = This level has no task yet.
maker-hints = Hints
maker-hints-explained = Students open them one at a time.
maker-hint = A hint
maker-add-hint = + Add a hint
maker-remove-hint = Remove this hint
maker-starter = Starter
maker-starter-explained = The script that students begin with.
maker-languages = Languages
maker-languages-explained = A text with no translation is shown to everyone as it is.
maker-bilingual = Write in Korean too
maker-translation = { $name }, in Korean

## Proving

maker-solve = Solve it
maker-try = Try as a student
maker-status-checking = Checking…
maker-status-faulty = This level has a mistake.
maker-status-solution-fails = Your solution does not pass.
maker-status-unsolved = Solve it once, to prove that it can be done.
maker-status-no-task = Write its task, so that students know what to do.
maker-status-proved = Proved
maker-proved-in = Proved. Ticks: { $ticks }. Size of the code: { $size }.
maker-mend-first = The level cannot be played yet: { $cause }

## Sharing and files

maker-share = Share…
maker-share-heading = Give this pack to your class
maker-share-explained = Every level is proved. The pack is now on your own map too, with its solutions, for the class table. After an edit, share it again.
maker-with-solutions = Include my solutions
maker-share-link = Make a link
maker-share-file = Save a file for students…
maker-cannot-share = Level { $number }, “{ $title }”, is not ready to share: { $cause }
maker-cannot-save = Your work is kept here, but level { $number }, “{ $title }”, is not ready for a file: { $cause }
maker-is-own-file = That is your own file of this pack. Choose another name.
maker-save = Save a file, with the solutions
maker-save-as = Save under another name…
maker-file-saved = Saved in { $file }
maker-file-behind = Edited since { $file } was saved
maker-replace-heading = Replace the file?
maker-replace-explained = { $file } was written or changed outside the editor. Replacing it loses its comments, its layout and any change that could not be read.
maker-reloaded = { $file } has changed, and was read again.
maker-reloaded-both = A level was changed both here and in { $file }. Your version now follows the file’s in the list.
maker-not-reloaded = The pack’s file cannot be read, so nothing here has changed. { $cause }
