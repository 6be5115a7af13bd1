### The game's words in English. Numbers get their separators from the game.

## Around the stage

tab-classic = 2048
tab-puzzle = Solver
tab-farm = Farm
show-keys = Keys  ?
switch-theme = Light or dark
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
open-field = Open a field
path-hint = The path of a file
browse = Browse…
paste-board = Or paste or type its rows, with 0 for an empty cell:
paste-field = Or paste or type its rows of sizes, the top row first:
load = Open
nothing-chosen = No file was chosen. You can also type its path, or drop it on the window.
pasted-text-refused = Pasted text, { $cause }

## 2048

game = Game
board = Board
new-game = New game
new-board = Random board
score = Score
slides = Slides
largest-tile = Largest
classic-title = 2048
seed-is = Seed { $seed }
classic-advice = Slide with the arrow keys, or drag. Merge equal tiles to make 2048.
game-over = No slide is left. You scored { $score }. Press N for a new game.
game-won = 2048! You win. Play on for more.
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
solve = Solve
solver-explained = Finds the largest tile within that many moves, and a shortest way there.
solver-copies = Takes a copy of this board to the Solver, where no new tiles appear. Your game waits here.
solving = Searching: { $boards } boards so far
best-yet = Largest so far: { $best }
boards-tried = The search looked at { $boards } boards.
best-possible = Best tile: { $best }
best-so-far = At least { $best }
shortest-path =
    { $slides ->
        [0] Already on the board
       *[other] In { $slides } of { $moves } moves
    }
no-slide-helps = No slides were found that make a larger tile than this board has.

## The farm

field = Field
width = Width
height = Height
new-field = Random field
preset-random = Random
preset-sorted = Sorted
preset-reversed = Reversed
preset-nearly-sorted = Nearly sorted
preset-few-unique = Few sizes
preset-turtle = Turtles
preset-custom = Your own field

strategy = Strategy
strategy-bubble = Bubble
strategy-cocktail = Cocktail
strategy-bubble-cocktail = Bubble + cocktail
strategy-cocktail-bounded = Bounded cocktail
strategy-insertion = Insertion
strategy-insertion-2d = 2D insertion
strategy-bubble-explained = Sweeps one way, and wraps round to the start. Stops after a pass with no swap.
strategy-cocktail-explained = Sweeps there and back. Stops after a pass with no swap.
strategy-bubble-cocktail-explained = The post's recipe: a bubble pass for each cell of a row, then cocktail on the columns.
strategy-cocktail-bounded-explained = Cocktail that turns round at its last swap.
strategy-insertion-explained = Carries each cactus back to its place in the line.
strategy-insertion-2d-explained = Visits each cell once, and sinks its cactus west and south until it fits.

ticks = Ticks
moves = Moves
swaps = Swaps
farm-advice = Press Space, and the drone sorts the field.
field-editing-advice = Click to grow. Right-click to shrink.
pass-of-row = Row { $line } of { $lines } · pass { $pass }
pass-of-column = Column { $line } of { $lines } · pass { $pass }
sorted-in =
    Sorted in { $passes ->
        [one] one pass
       *[other] { $passes } passes
    }, { $swapping } with swaps
comparing = Comparing
pair-swap = Swap
pair-in-order = In order
next-commands = Next commands

sort = Sort
halt = Pause
harvest = Harvest
harvest-sum = { $cacti }² = { $amount }
harvest-whole = Harvested at once. One by one, they yield { $cacti }.
harvest-stopped =
    { $blockers ->
        [one] The ringed cactus is out of order, and stops the harvest.
       *[other] { $blockers } ringed cacti are out of order, and stop the harvest.
    }

## Shortcuts

shortcuts = Shortcuts
key-slide = Slide the tiles, as a drag does
key-solve = Solve
key-new-board = A new game or random board
key-harvest = Harvest where the drone is
key-next-strategy = The next strategy
key-new-field = A new random field
key-play = Play or pause
key-step = Step back or forward
key-ends = To the start or the end
key-pace = Slower or faster
key-screens = Switch tabs
key-open = Open a file
key-clipboard = Copy or paste the board or field
key-shortcuts = Show these shortcuts
