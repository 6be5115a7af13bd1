### Packs on the map, and what their levels show.

kind-packs = Class packs
packs-welcome = Levels from a teacher or a friend
packs-explained = A pack is a set of levels that anyone can write. Open its link or its file, and it appears here with its own stars.
open-example-pack = Try the example pack
open-pack-button = Open a pack
open-pack = Open a pack of levels
paste-pack = Or paste its link or its text:
make-levels = Make levels
class-table = Class table
choose-pack = Choose a pack
share-pack = Share this pack…
remove-pack = Remove this pack…
remove-pack-heading = Remove this pack from the map?
remove-pack-explained = Your scripts and stars in “{ $title }” are kept, and come back if you open it again from its link or file.
remove-pack-confirm = Remove
imported-packs = Packs of levels, on the map: { $count }.
work-proving = Checking the pack…
saved-pack = the pack
link-pack-not-here = This address names a pack that is not on this device. Ask for a link that was made with Share.
level-no-hints = This level has no hints.
level-on-loan = This script is only being tried here, and is not saved with your levels.
level-done = Done
failed-call = Not yet. This is the smallest call that your function gets wrong.
call-given = { $function } is given
call-expected = It should return
call-got = Yours returned
size-of = Size of the code: { $size } of at most { $most }
size-explained = Each name, keyword, number, text and operator counts as one. Comments and brackets are free.
other-fields = Other fields are tried too.
obstacles-legend = The drone starts at the bottom left. # is a rock, and ! marks a cactus that cannot be moved.
continues-level = Put your script for `{ $id }` above this one.
limits = At most: { $limits }
limit-swaps =
    { $most ->
        [one] one swap
       *[other] { $most } swaps
    }
limit-moves =
    { $most ->
        [one] one move
       *[other] { $most } moves
    }
limit-ticks =
    { $most ->
        [one] one tick
       *[other] { $most } ticks
    }
limit-measures =
    { $most ->
        [one] one measurement
       *[other] { $most } measurements
    }
limit-drones =
    { $most ->
        [one] one drone
       *[other] { $most } drones
    }
limit-size = code of size { $most }

## A pass

pack-done = Every level is solved!
score-ticks = Ticks
score-game-ticks = Game ticks
score-seconds = Seconds
score-size = Size of the code
score-own-best = your best { $best }
score-best-known = record { $best }
third-star-size = Three stars need code of size { $size } or less.
third-star-ticks = It works. Three stars need { $ticks } or less.
passed-fields =
    { $count ->
        [one] It works. A move or a swap takes one tick.
       *[other] It works on all { $count } fields. A move or a swap takes one tick, and this is the mean.
    }
passed-calls = It is right on all { $count } calls.
passed-runs = It reaches the goal in all { $count } runs.
open-own-solution = Open mine: { $ticks }, size { $size }
open-helped-solution = Open mine with help: { $ticks }, size { $size }
close-hint = Close the hint

## A 2048 bot

score-points = Points
score-slide-ticks = Game ticks a slide
third-star-points = It works. Three stars need a mean of { $points } points.
passed-games = The points are the mean of { $count } games, with its margin of error.
open-own-bot = Open mine: { $points } points, size { $size }
open-helped-bot = Open mine with help: { $points } points, size { $size }
class-points = { $points } points, size { $size }
maker-has-games = A bot plays { $count } games of 2048 in this level. Change its `games`, `points` and `check` in the pack's file.
bot-game = The game of seed { $seed }
bot-game-failed = Went wrong here, with seed { $seed }
bot-game-inspected = Step through this choice
bot-mean-of = Mean score in { $count } games
bot-yours = Your bot
bot-play = Play
bot-pause = Pause
bot-inspect = Debug
bot-watch = Back to the game
tab-bots = Bots
bots-heading = 2048 bots
bots-explained = A bot is a script whose choose(board) returns North, East, South or West. slide(board, direction) shows it what a slide would do.
bots-write = Write a bot
bots-open = Open a bot…
bots-scoring = Scoring
bots-games = How many games
bots-games-10 = 10 games
bots-games-100 = 100 games
bots-games-1000 = 1,000 games
bots-other-games = Other games
bots-race = Race it
bots-none = Write or open a bot first.
bots-reached = Games that reached { $shares }
bots-scoring-so-far = Scoring: { $done } of { $count } games
work-bot = Playing the bot's games

## What a player's function can do

play-own-slide = Play on it
watch-own-search = Grow its tree
own-game = Your own 2048
own-game-explained = Your function `{ $function }` makes every slide. Slides so far: { $slides }.
own-game-over = Game over, after { $slides } slides by your function `{ $function }`.
own-game-no-board = Your function did not return a board of the same size.
own-game-too-slow = Your function takes too long over one slide.
own-search = Your own search
own-search-play = Play
own-search-pause = Pause
own-search-no-tree = There is no tree to draw, since no function of yours calls itself with a slid board.
