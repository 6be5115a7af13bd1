### The game's words in English. Numbers get their separators from the game.

## Around the picture

tab-classic = 2048
tab-home = Home
tab-map = Levels
tab-campaign = Campaign
back = Back (Esc)
more = More
editor-width = Width of the editor
skip = Skip
path = The path of a file
pasted = Text to open
strength = The coach’s strength
preset = Kind of field
clock = The race’s clock
shape = Shape of the video
length = Length of the video
examples = Whole-farm examples
rules = What the script does
tab-solver = Solver
tab-farm = Farm
tab-race = Race
tab-lessons = Lessons
back-to-lesson = Back to the lesson
other-language = 한국어
close = Close
cancel = Cancel

to-start = To the start (Home)
step-back = Step back ( , )
play = Play (Space)
pause = Pause (Space)
step-forward = Step forward ( . )
to-end = To the end (End)
timeline = Drag to any moment
speed = Speed (− and +)
per-second = { $count } a second
per-frame = { $count } a frame

## Opening boards and fields

size = Size
seed = Seed
open = Open…
edit = Edit
open-board = Open a board
open-field = Open a field, a script or a save folder
path-hint = The path of a file
browse = Browse…
browse-folder = Folder…
paste-board = Or paste or type its rows, with 0 for an empty cell:
paste-field = Or paste or type its rows of sizes, the top row first:
load = Open
nothing-chosen = No file was chosen. You can also type its path, or drop it on the window.
open-lesson = Open a lesson or scene
paste-lesson = Or paste or type it:
pasted-text = Pasted text

## Saving

save = Save
save-as = Save as
save-scene = Save as a scene…
replace = Replace
file-exists = There is already a file with this name.
saved-to = Saved to { $path }
title-sort = How long does { $name } take?
title-duel = { $one } or { $other }: which is faster?
title-race = Which of { $lanes } sorts is the fastest?
title-sorts = { $sorts } ways to sort
title-grid = Which sort suits which input?
title-grid-of-reaches = Does the fastest sort depend on the machine?
growth-of-comparisons = { $order } comparisons on average
title-solve = 2048: how large a tile can { $moves } moves make?
title-game = A game of 2048
title-search = Depth-first search
title-contest = Who plays 2048 best?
title-contest-board = Who makes the larger tile in { $moves } moves?

## 2048

game = Game
board = Board
new-game = New game
random = Shuffle
take-back = Take back
score = Score
slides = Slides
largest-tile = Largest
classic-title = 2048
seed-is = Seed { $seed }
classic-advice = Slide with the arrow keys, or drag. Merge equal tiles to make 2048.
classic-advice-small = Slide with the arrow keys, or drag. Merge equal tiles: how large a tile can you make?
game-over = No slide is left
game-over-best = { $score } points: your best!
game-over-score = { $score } points
try-again = Try again
game-won = You win!
game-won-by-coach = The coach wins
game-won-figures = { $score } points, { $slides } slides
keep-playing = Keep playing
classic-advice-won = You have made 2048. How far can you go?
puzzle-title = Puzzle
puzzle-rule = No new tiles appear
puzzle-advice =
    How large a tile can you make in { $moves ->
        [one] one slide
       *[other] { $moves } slides
    }? Try it, then press Solve.
board-editing-advice = Click a cell to double it. Right-click to halve or clear it.

solver = Solver
moves-allowed = Moves
solve-in =
    Solve in { $moves ->
        [1] one move
        [5] five moves
       *[other] { $moves } moves
    }
solve-copy = Open in the Solver
solve-on = Solve on from here
solver-explained = Finds the largest tile within that many moves, and a shortest way there.
solver-copies = Finds the largest tile that a few slides could make here, if no new tiles came. This counts as help.
solving = Best so far: { $best }. Every way of { $moves } moves has been tried.
boards-so-far = { $boards } boards so far
proven-up-to = Stopped after { $proven } of { $moves } moves
boards-tried = The search looked at { $boards } boards.
best-possible = Best tile: { $best }
best-so-far = At least { $best }
shortest-path =
    { $slides ->
        [0] Already on the board
       *[other] In { $slides } of { $moves } moves
    }
path-from-slide = { $slides } more after slide { $from_turn }
no-slide-helps = No slides were found that make a larger tile than this board has.

view = View
view-board = The board
view-odd-marks = Merges marked odd
view-map = Every sequence of five
view-pruning = What the search skips
map-reaching = { $reaching } of { $all } sequences reach { $best }
map-tried = The search tried { $tried } of { $all } to the end
map-explained = Each slide picks a quarter. Point to see, click to play.
fate-tried = tried to the last slide
fate-moves-nothing = have a slide that moves nothing
fate-seen-before = reach a board that another has reached
fate-too-few-tiles = have too few big tiles to do better
fate-not-needed = not needed: the best was already proven

## The farm

field = Field
width = Width
height = Height
preset-random = Random
preset-sorted = Sorted
preset-reversed = Reversed
preset-nearly-sorted = Nearly sorted
preset-few-unique = Few sizes
preset-turtle = Turtles
preset-shuffled = Shuffled, 1 to n
preset-other = Your own field

strategy = Strategy
more-strategies = Other strategies…
ticks-so-far = Ticks here: { $results }
strategy-bubble = Bubble
strategy-cocktail = Cocktail
strategy-bubble-cocktail = Bubble + cocktail
strategy-cocktail-bounded = Bounded cocktail
strategy-insertion = Insertion
strategy-insertion-2d = 2D insertion
strategy-selection = Selection
strategy-shell = Shell
strategy-quicksort = Quicksort
strategy-merge-sort = Merge sort
strategy-heapsort = Heapsort
strategy-odd-even = Odd-even
strategy-planner = Planner (sees all)
strategy-bubble-explained = Sweeps one way, and wraps round to the start. Stops after a pass with no swap.
strategy-cocktail-explained = Sweeps there and back. Stops after a pass with no swap.
strategy-bubble-cocktail-explained = The post's recipe: a bubble pass for each cell of a row, then cocktail on the columns.
strategy-cocktail-bounded-explained = Cocktail that turns round at its last swap.
strategy-insertion-explained = Carries each cactus back to its place in the line.
strategy-insertion-2d-explained = Visits each cell once, and sinks its cactus west and south until it fits.
strategy-planner-explained = Sees the whole field, as no script can, and searches for a short plan before it flies.
strategy-selection-explained = Finds the smallest of the rest, and exchanges it into the next place.
strategy-shell-explained = Insertion sort over gaps that shrink to one.
strategy-quicksort-explained = Splits a range round its last cactus, the pivot, and sorts both sides.
strategy-merge-sort-explained = Sorts both halves, and merges them through a spare row.
strategy-heapsort-explained = Makes the line a heap, and takes the largest off it again and again.
strategy-odd-even-explained = Puts every other pair in order, and then the pairs between. A swarm does that side by side.
strategies-of-neighbours = Swapping neighbours
strategies-far-reaching = Reaching far
strategies-of-your-own = Your scripts
reach-neighbours = Drone
reach-anywhere = Crane
reach-neighbours-explained = A drone moves one cell or swaps two neighbours, for a tick each. Comparing is free.
reach-anywhere-explained = A crane compares or swaps any two cells, for a tick each. It never travels.

effort = Effort
planning = Planning: { $percent }%
stop-planning = Cancel: keep the best so far
plan-and-bound = Plan { $ticks } · lower bound { $bound }
plan-cut-short = Cut short at { $ticks } · lower bound { $bound }
bound-is = lower bound { $bound }
bound-cut-short = cut short, bound { $bound }
plan-heading = Ticks to sort this field
this-plan = This plan
lower-bound = Proven lower bound
plan-explained = The planner sees the whole field and searches for a short plan. No plan can beat the lower bound, so the best possible lies between the two.

ticks = Ticks
moves = Moves
swaps = Swaps
comparisons = Comparisons
compared = Compared
ticks-explained = A tick is one move or one swap, or a crane’s comparison. Fewer is better.
game-ticks-explained = The real game’s clock: 200 for an action, and code counts too.
swap-north = Swap upwards
swap-towards = Swap { $arrow }
swap-east = Swap with the right
swap-south = Swap downwards
swap-west = Swap with the left
farm-goal = Small cacti belong left and below. Once all are in order, one harvest takes them all.
farm-advice = Press Sort to start.
field-editing-advice = Click to grow. Right-click to shrink.
pass-number = Pass { $pass }
pass-of-row = Row { $line } of { $lines } · pass { $pass }
pass-of-column = Column { $line } of { $lines } · pass { $pass }
at-row = Row { $line } of { $lines }
at-column = Column { $line } of { $lines }
lane-sorted = Sorted
sorted-in =
    Sorted in { $passes ->
        [one] one pass
       *[other] { $passes } passes
    }, { $swapping } with swaps
pair-swap = Swap
pair-in-order = In order
next-commands = Next commands

sort = Sort
halt = Pause
harvest = Harvest
harvest-sum = Harvest: { $cacti } × { $cacti } = { $amount }
harvest-whole = All at once! One by one, you would get only { $cacti }.
harvest-nothing = No grown cactus is under the drone.
harvest-stopped =
    Stopped at the { $blockers ->
        [one] ringed cactus
       *[other] { $blockers } ringed cacti
    }. Out of order in all: { $all }.

view-automatic = View: automatic
view-field = The field
view-code = Field and code
view-heat = Heat map
view-bars = Bars
view-weave = Weave
view-colours = Colours
view-bars-of-a-row = Bars (one row)
view-weave-of-a-row = Weave (one row)
close-up = Follow the drone
heat-scale = Darkest where it spent { $ticks } ticks
weave-legend = A rung for each pass
weave-with-turtle = A rung for each pass. The thick line is the turtle.

## Scripts

planner-has-no-code = The planner has no code. Choose another strategy to see or copy its code.
strategy-has-no-code = Only the first six strategies come with code, and only for the drone. You can write this one as a script.
code = Code
edit-copy = Edit a copy
new-script-here = New script
edit-script = Edit code
start-with = Start with…
start-with-heading = Start with a function
start-needs-call = { $file } only defines functions. Choose the one to call, or type a call with its arguments:
start-may-call = After { $file } has run, one of its functions can be called:
start-sets = Globals to set first, one to a line:
folder-heading = Which file in { $name } should start?
previous-line = ↑ Line back
next-line = ↓ Run line
examples-other = Whole-farm examples…
example-full-field-cactus-single = 8×8, full field
example-sparse-cactus-single = 8×8, faster with gaps
example-full-field-cactus = 32×32, full field
example-sparse-cactus = 32×32, faster with gaps
rules-none = Sort the field
rules-cactus-single = Farm 8×8, one drone
rules-cactus = Farm 32×32, 32 drones
run-script = Run
discard = Discard
unsaved-script = A script has changes that are not saved.
unsaved-work = Some of your work could not be saved
unsaved-work-explained = Make room on the disk and close the window again, or export your saves to another place.
quit-anyway = Quit and lose it
reloaded = { $file } changed on disk, and was reloaded.
reloaded-edits-kept = { $file } changed on disk, and was reloaded. Your unsaved edits are in { $copy }.
error-at = Line { $line }, column { $column }: { $cause }
game-ticks = Game ticks
drones = Drones
cactus-gathered = Cactus
code-heading = { $file } · click a line to stop there
code-of-drone = { $file } · drone { $drone } · click a drone to follow it
code-too-big = { $file } · lines are lit on fields up to 48×48
drones-flying =
    { $drones ->
        [one] One drone is flying
       *[other] { $drones } drones are flying
    }
crane-at-work = The crane is at work
script-computing = The script is running…
script-sorted = The script sorted the field
script-unsorted = The script left the field unsorted
script-failed = Stopped by an error in line { $line }
goal-is = The goal is { $goal } cactus
goal-reached = The goal of { $goal } is reached

## Races

lanes = Lanes
lanes-explained = Choose 2 to { $most }.
race = Race
race-on-ticks = Race on ticks
race-on-game-ticks = Race on game ticks
race-advice = Which will win? Press ▶ to see.
results = Results
place =
    { $place ->
        [1] 1st
        [2] 2nd
        [3] 3rd
       *[other] { $place }th
    }
place-unsorted = Unsorted
place-failed = Error
count-ticks =
    { $count ->
        [one] 1 tick
       *[other] { $count } ticks
    }
count-game-ticks = { $count } game ticks
count-swaps =
    { $count ->
        [one] 1 swap
       *[other] { $count } swaps
    }
count-comparisons =
    { $count ->
        [one] 1 comparison
       *[other] { $count } comparisons
    }
count-passes =
    { $count ->
        [one] 1 pass
       *[other] { $count } passes
    }
race-passes = { $passes }, { $swapping } with swaps
disorder-by-ticks = Pairs out of order, by ticks
disorder-by-game-ticks = Pairs out of order, by game ticks
verdict-none = No lane sorted its field.
verdict-only = Only { $winner } sorted its field.
verdict-tie = A tie: { $winner } and { $second } took the same time.
verdict-travel = { $winner } won on travel: the same swaps as { $second }, but { verdict-fewer-moves }.
verdict-both = { $winner } won on both: { verdict-fewer-moves } and { verdict-fewer-swaps } than { $second }.
verdict-moves = { $winner } won on travel: more swaps than { $second }, but { verdict-fewer-moves }.
verdict-swaps = { $winner } won on swaps: no fewer moves than { $second }, but { verdict-fewer-swaps }.
verdict-fewer-moves =
    { $moves ->
        [one] one move fewer
       *[other] { $moves } fewer moves
    }
verdict-fewer-swaps =
    { $swaps ->
        [one] one swap fewer
       *[other] { $swaps } fewer swaps
    }
verdict-drones = { $winner } won by sharing its work between drones.
verdict-thinking = { $winner } moved and swapped no less than { $second }, but spent less time on the rest of its code.
verdict-crane-work = { $name } made { $comparisons } and { $swaps }.
verdict-crane-decides = With a drone, { $other } wins. But a crane reaches far for free, so { $other } loses: { $ticks } ticks to { $best }.
verdict-drone-decides = With a crane, { $other } wins. But a drone flies and swaps one cell at a time, so { $other } takes { $ticks } ticks.

run-many = Run many
count-fields = { $count } fields
study-explained = Every lane sorts the same fields, with seeds from { $seed } up.
study-effort = On so many fields, the planner works at its least effort.
study-running = Racing on { $trials } fields…
study-failed = failed on the field of seed { $seed }
spread-heading = { $clock } on { $trials } fields of { $extent }, a dot for each
spread-heading-to-click = { $clock } on { $trials } fields of { $extent }. Click a dot to watch its race.
spread-summary =
    mean { $mean } · { $least } to { $most }{ $unsorted ->
        [0] {""}
       *[other] {" "}· { $unsorted } unsorted
    }
spread-tip = Seed { $seed }: { $time }
growth-heading = { $clock } on average, by the field's width
export-csv = Export CSV…
back-to-race = Back to the race
back-to-farm = Back to the farm
count-runs = { $count } runs
ranking-explained = Your open scripts for this farm run against the examples, with seeds from { $seed } up. The ± is the mean's margin of error, at 95%. Scripts too close to tell apart share a rank.
ranking-heading = Leaderboard seconds in { $trials } runs on { $extent }, a dot for each
ranking-heading-to-click = Leaderboard seconds in { $trials } runs on { $extent }. Click a dot to watch it.
ranking-summary = { $mean } s · { $least } to { $most }
ranking-refused = no rank: { $refused } of { $trials } runs would not count
ranking-tip = Seed { $seed }: { $seconds } s

## Lessons

lessons-advice = Choose a lesson
lessons-explained = Each takes a few minutes, and asks before it shows. To make your own, press “My lessons”.
open-own-lesson = Open a file…
predict = Predict
step-before = Back
step-after = Next
try-it = Try it yourself (T)
try-explained = “Try it yourself” opens a copy of this step to change and run. The lesson waits for you.
present = Present
stop-presenting = Stop presenting
reveal = Reveal
answer-type = A number
answer-enter = Answer
answer-erase = Erase
answer-click = Click it in the picture
answer-yours = Your answer: { $guess }
answer-is = Answer: { $right }
answer-right = Right! { $guess }
answer-wrong = Your answer: { $guess }  ·  Right answer: { $right }
answer-cell = the one from row { $row }, column { $column }
answer-row = row { $row }
answer-column = column { $column }
answer-dead-slide = That slide moves nothing, so it wastes a move.
answer-weak-slide = After that slide, the best that can follow is { $reached }. Another first slide reaches { $best }.
lesson-score = { $right } of { $all } right
lesson-solved = { $solved } of { $all } solved
lesson-right = Right
lesson-missed = Missed
lesson-skipped = Skipped
lesson-again = Start again
lesson-done = Done
my-lesson = My lesson
my-lesson-name = my lesson
add-to-lesson = Add to my lesson
add-to-lesson-explained = The step goes to the end of “{ $title }”.
share-start = The step that the link opens at
share-starts-at = Start at step { $number }
lesson-title = The lesson’s title
step-caption = This step’s caption
step-caption-hint = What should the class notice?
step-earlier = Earlier
step-later = Later
step-remove = Remove this step
my-lessons = My lessons
lesson-new = New lesson
lesson-copy = Edit a copy of this lesson
lesson-delete = Delete this lesson
lesson-deleted = Deleted “{ $title }”. Undo brings it back.
lesson-steps = { $count ->
        [one] one step
       *[other] { $count } steps
    }
lesson-empty = This lesson has no steps yet. Press “Add a step” to begin.
step-add = Add a step
step-add-words = Words or a question
step-add-board = A board of 2048
step-add-field = A field of cacti
step-add-race = A race
step-add-level = A level to solve…
level-step-choose = Choose a level
level-step-pack = The pack to choose from
level-step-solve = Solve it
level-step-again = Open it again
level-step-go-on = Go on
step-level-note = A note on this level
step-level-note-hint = Anything to say before the task?
share-with-solutions = Put the levels’ solutions in the link
step-add-explained = Set it up, then press “Share…” and “Add to my lesson”.
step-asks = This step is a question
step-part-question = Ask
step-part-answer = Answer
step-part-explanation = Explain
step-heading = This step’s heading
step-heading-hint = Heading, if any
step-question = This step’s question
step-question-hint = What should the class predict?
step-explanation = The explanation
step-explanation-hint = Why is that the answer? This shows once it has played.
step-plays-first = Play the step, then ask
step-figure = Add a computed number
step-point = Point at something
step-point-explained = Click it in the picture. A second click takes it back.
step-point-clear = Point at nothing
step-label = The arrow’s label
step-label-hint = Words on an arrow
pick = What a click points at
pick-cell = A cell
pick-row = A whole row
pick-column = A whole column
answer-kind = How the learner answers
answer-kind-choices = Choices
answer-kind-number = A number
answer-kind-figure = A computed number
answer-kind-cell = A click on a cell
answer-kind-slide = The best slide
answer-kind-unanswered = None: only think
answer-kind-other = Choose a kind
answer-number = The right number
answer-number-hint = The right number
answer-figure = Choose…
answer-clear = Clear the cells
choice-text = A choice
choice-text-hint = A choice
choice-add = Add a choice
choice-remove = Remove this choice
choice-right = This choice is right
choice-computed = The game works out whether this choice is right
figure-ticks = Ticks in all
figure-swaps = Swaps in all
figure-swaps-so-far = Swaps so far
figure-comparisons = Comparisons in all
figure-passes = Passes in all
figure-disorder = Pairs out of order at first
figure-lower-bound = Ticks that no plan can beat
figure-harvest = The harvest
figure-seconds = Seconds in all
figure-largest = The largest tile at the end
figure-score = The score at the end
figure-slides = Slides in all
figure-best = The best tile possible
figure-sequences = Sequences of slides
figure-calls = Calls of the search
watch-search = Search tree
against-greedy = Vs greedy
compare-players = Compare players
search-stack = Call stack
search-best = Best so far
search-calls = Calls
search-skipped = Skipped
search-dead = dead
search-repeated = seen
player-best = Solver
player-greedy = Greedy
player-random = Random
player-corner = Corner
player-quick = Coach
player-standard = Coach (standard)
player-deep = Coach (deep)
contest-score = Score { $result } · move { $slides }
contest-largest = Largest { $result } · move { $slides }
contest-chart-score = Score, by move
contest-chart-largest = Largest tile, by move
result-wins = { $winner } wins
result-ticks = { $winner } wins: { $best } ticks to { $next }
result-tie = A tie
result-none = No winner

## Recording

record = Record
record-title = Record “{ $title }”
shape-landscape = Landscape, 1920×1080
shape-square = Square, 1080×1080
shape-upright = Upright, 1080×1920
shape-small = Small, 854×480
shape-4k = 4K, 3840×2160
length-natural = As long as it takes
length-10 = 10 seconds
length-15 = 15 seconds
length-30 = 30 seconds
length-60 = A minute
record-formats = The ending chooses the format: .mp4, .webm, .gif or .png.
record-recipe = The command and scene that make this video
preview = Preview
preview-time = Time in the preview
preview-explained = { $now } of { $length } s. The video will be sharper and smoother.
copy-command = Copy the command
start-recording = Record
recording-cancelled = The recording was cancelled. Nothing was written.
recording-failed = The recording failed: { $cause }
volume = Volume
music-volume = Music
mute = Sound on or off (M)
reader-field = { $name }: a field of { $extent }
reader-row = Row { $number }: { $cells }
reader-empty = empty
reader-rock = rock
reader-fixed = fixed
reader-flag = with the flag
reader-drone = with the drone

## The classic game's records

undo = Undo
redo = Redo
best = Best
score-assisted = Score with help
best-assisted = Best with help
loading-game = Opening your game…
take-back-advice = A new game. Press B to take the last one back.
statistics = Statistics
best-tile = Best tile
best-score = Best score
games-played = Games
games-won = Won
slides-made = Slides
earlier-games = Earlier games
discard-game = Discard this game for good?
shared-game =
    A shared game of { $count ->
        [one] one slide
       *[other] { $count } slides
    }. Press ▶ to watch it from its start. Earlier games has any game of your own.

coach = Coach
best-slide = Best slide in a real game
coach-explained = The coach sees only what you see. A game that it helps with has a best score of its own.
autoplay = Autoplay
autoplay-advice = The coach is playing. − and + set its speed, and Space stops it.
strength-quick = Strength: quick
strength-standard = Strength: standard
strength-deep = Strength: deep
slide-best = Best
slide-fine = Also good
slide-weaker = Weaker
slide-risky = Risky
slide-up = Slide up
slide-down = Slide down
slide-left = Slide left
slide-right = Slide right
slide-blocked = Blocked
slide-played = Played
chance-of = Chance of { $tile }
chance-falls = { $best } → { $own }%
review = Review
cancel-review = Cancel the review
close-review = Close the review
review-explained = Your costliest slides. The chances are for the coach, playing on after the best slide and after yours.
review-explained-by-rating = Your costliest slides. Each shows how much lower the coach rates it than the best one.
review-faultless = The coach found no slide that cost you anything.
try-position = Try this position again
slide-number = Slide { $number }
count-slides =
    { $count ->
        [one] 1 slide
       *[other] { $count } slides
    }

## Puzzles

tab-puzzles = Puzzles
kind-slides = Make the tile
kind-flight = Sort by hand
level = Level
level-name = { $kind } · { $level }
shared-name = { $kind } · shared
play-daily = Today's puzzle
streak =
    { $days ->
        [0] No streak yet
        [one] Streak: 1 day
       *[other] Streak: { $days } days
    }
steps-against-par = { $steps } used · best possible { $par }
slides-goal =
    Make { $target }. You have { $left ->
        [one] one slide
       *[other] { $left } slides
    } left.
out-of-slides = Out of slides
flight-goal = Make the cacti taller to the right and upwards. Click to fly; round buttons swap.
flight-lesson-1 = Cacti must grow from left to right. Press D, or the round button, to swap these two.
flight-lesson-2 = The drone swaps only with a neighbour. Fly with the arrows or a click, then swap.
flight-lesson-3 = Cacti must also grow upwards. W and S swap up and down.
flight-lesson-4 = Fly off one edge and you come in at the other. Try going left.
flight-lesson-5 = Now both at once: larger to the right, and larger upwards.
flight-controls = Arrows or a click fly. WASD, a drag or a round button swaps.
harvest-now = All in order!
solved-at-par = It cannot be done in fewer than { $steps }.
solved = Solved!
perfect = Perfect!
solved-with-help = Solved with help
help-explained = Solve it by yourself on another day to turn these stars gold.
help-warning = After a hint or Show me, this puzzle earns only grey stars until tomorrow.
slides-failed = Your largest tile is { $largest }, and the goal is { $target }.
level-number = Level { $level }
solved-over-par = You took { $steps }. It can be done in { $par }, for three stars.
demonstrating = This is a shortest way. Press Retry to try it yourself.
hint-slide = Hint: slide { $arrow }. That makes { $target } in { $left } more.
hint-move = Hint: fly { $arrow }. That solves it in { $left } more.
hint-swap = Hint: swap { $arrow }. That solves it in { $left } more.
hint-none = It cannot be done from here. Undo with U.
you = You
ghost-ticks = { $ticks } of { $all } ticks
retry = Retry
hint = Hint
hint-at-a-cost = Hint (no gold stars today)
other-daily = Today’s other puzzle
show-me = Show me
next-level = Next
share = Copy a line to share
share-result = Share
copied = Copied: { $text }
open-code = Open a share code…
paste-code = Paste the code, or the whole line that it came in:
code-refused = This share code cannot be opened: { $cause }
code-expected = There is no share code here. One starts with TF1-.

## Settings and saves

settings = Settings
language = Language
english = English
korean = 한국어
colours = Colours
light = Light
dark = Dark
motion = Motion
motion-full = Full
motion-reduced = Reduced
display = Display
in-a-window = Window
full-screen = Full screen
interface-scale = Interface size
change-keys = Keys…
usual-keys = Back to the usual keys
press-a-key = Press a key…
save-damaged = { $file } was damaged, and starts afresh. Its bytes are kept in { $kept }.
save-damaged-copy-used = { $file } was damaged, so its last good copy is used. Its bytes are kept in { $kept }.
save-newer = { $file } is from a newer Tilefarm. It is left alone, so changes to it will not be saved.
save-unreadable = { $file } cannot be read ({ $cause }), so changes to it will not be saved.
save-unwritable = Nothing can be saved in { $folder } ({ $cause }). You can play on.

## Shortcuts

shortcuts-explained = For this screen. Click a key to change it. Tab and Enter reach and press any button.
key-undo = Undo or redo
key-take-back = Take the last game back
key-take-board-back = Take the last board back
key-take-field-back = Take the last field back
key-steer = Slide, or fly the drone
key-push = Slide, or swap
key-retry = Retry
key-hint = A hint
key-autoplay = Autoplay on or off
key-review = Review the game, or go to its next mistake
key-effort = Less or more effort for the planner
key-stop-planning = Stop planning, and keep the best so far
key-next-level = The next level
key-level-map = All levels
key-full-screen = Full screen
key-point = Point in the scene
key-point-finely = Point finely
key-click = Click or right-click there
key-mute = Sound on or off
key-screenshot = Save a screenshot
shortcuts = Shortcuts
key-slide = Slide the tiles, as a drag does
key-solve = Solve
key-solve-on = Solve on from the position shown
key-new-board = A new game or random board
key-harvest = Harvest where the drone is
key-next-strategy = The next strategy
key-new-field = A new random field
key-play = Play or pause
key-step = Step back or forward
key-step-line = One line of code back or forward
key-breakpoint = Stop at the lit line from now on, or no longer
key-next-drone = Follow the next drone
key-close-up = Follow the drone, or show the whole field
key-next-step = The next step
key-last-step = The step before
key-try = Try this step yourself
key-answer = Type a number, or choose by one
key-erase = Erase a digit
key-present = Present with no panels, or go back
key-details = Show or hide the side panel and the timeline
key-run-level = Run the script
key-ends = To the start or the end
key-pace = Slower or faster
key-screens = Go to a screen
key-open = Open a file
key-editor = Run or save the script in the editor
key-clipboard = Copy or paste the board or field
key-shortcuts = Show these shortcuts

## Why a request is refused

refused-no-such-mode = This copy of Tilefarm was built without the part that opens this.
refused-race-full = { $name } cannot join: a race has at most { $most } lanes. Take one out first.
refused-last-two-lanes = A race needs at least two lanes. Add another before you take this one out.
refused-no-planner = Only the planner has an effort, and it is not running here.
refused-planner-with-crane = The planner plans only a drone's flight, so it cannot use the crane.
refused-not-planning = No plan is being made, so there is nothing to stop.
refused-no-lines = There are no lines to step through. Only the first six strategies have code, for the drone and on fields up to 48×48.
refused-reserved-key = { $key } works the panels, so it cannot be given another job.
refused-no-path = Type the path of the file to write.
refused-nothing-to-copy = There is no board or field on this screen to copy.
refused-nothing-to-paste = There is no text on the clipboard to paste.
refused-no-editor = No script is open in the editor.
refused-already-recording = A recording is already being made. Wait for it, or cancel it.
refused-no-earlier-game = There is no earlier game of this size to take back.
refused-nothing-earlier = Nothing has been replaced here, so there is nothing to take back.
refused-nothing-to-review = There is nothing to review until you have made a slide.
refused-game-over = No slide is left on this board, so the coach has nothing to play.
refused-autoplay-limit = Autoplay stops when a game is { $slides } slides long. You can play on yourself.
refused-nothing-to-try = There is no board or field here to try.
refused-no-puzzle = Choose a level first.
refused-solved = This puzzle is solved, so there is no step left to hint at.
letters-missing = No font on this computer has these characters, so they show as boxes: { $letters }. Install a font that has them, such as one of the Noto fonts.

## Work that goes on behind another tab

work-solving = Solving a board…
work-reviewing = Reviewing a game…
work-planning = Planning a flight…
work-racing = Racing on many fields…
work-preparing = Preparing a lesson…
work-hint = Finding a hint…
work-judging = Checking your script…
work-go-there = Click to go there

## The home screen and the first start

home-motto = Slide tiles. Sort cacti. Code a drone.
home-continue = Continue
home-classic = Play 2048
home-classic-explained = Merge tiles, with a coach at hand
home-campaign = Campaign
home-campaign-explained = Code the drone, and 84 puzzles
home-daily = Today’s puzzles
home-daily-explained = Two new ones every day
home-lessons = Lessons
home-lessons-explained = See how sorting and search work
home-workshop = Workshop
home-workshop-explained = The Solver, the Farm and the Race
tutorial-merge = Slide the tiles together. Drag, or press an arrow.
tutorial-merged = Equal tiles merge: 2 + 2 = 4.
tutorial-eight = Now make an 8.
tutorial-made-eight = That is how 2048 works. Next: the cactus farm.
tutorial-swap = Cacti like to stand from short to tall. Swap the two glum ones.
tutorial-swap-button = Swap
tutorial-harvest = All in order! Now one harvest takes them all.
tutorial-harvested = The more at once, the more they pay. Next, the drone can do it for you.

## The map and the campaign

kind-campaign = Program the drone
kind-slides-chapter-1 = First Merges
kind-slides-chapter-2 = Two Steps Ahead
kind-slides-chapter-3 = Tempting Traps
kind-slides-chapter-4 = Tight Corners
kind-slides-chapter-5 = Long Chains
kind-slides-chapter-6 = The Summit
kind-flight-chapter-1 = Flying School
kind-flight-chapter-2 = Short Hops
kind-flight-chapter-3 = Small Plots
kind-flight-chapter-4 = Tangled Rows
kind-flight-chapter-5 = Long Hauls
kind-flight-chapter-6 = Ace Pilot
snippets-explained = Type above, or click to add a line:
remove-line = Remove a line
end-block = End the block
hint-of = Hint { $number } of { $count }: { $hint }
next-hint = Next hint
stuck = Stuck?
start-over = Start this level over
show-solution = Show a solution (grey stars only)
other-script = My other saved script
open-best = Open my best
our-solution = One solution
failed-elsewhere = Your script must work on any field, like this one. { $reason }
level-mastered = Well flown!
three-stars = Three stars
improve = Improve it
stay = Stay here
chapter-done = Chapter complete!
level-saved = Your script is saved as you type.
level-not-saved = Your script could not be saved. To keep it, copy it, or export your saves in the settings.
example-full-field = A full field
example-sparse = Our best
map-chapter = Chapter { $number } of { $count }
map-the-end = The end
map-marks-explained = Above three stars are two marks: the bolt for the record in ticks, and the brackets for the record in the size of the code.
key-chapter = Previous or next chapter
key-chapter-ends = First or last chapter
previous-chapter = Previous chapter
next-chapter = Next chapter
