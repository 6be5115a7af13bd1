### The judge, and packs of levels.

## Why a script failed

campaign-failed-error = Line { $line }: { $cause }
campaign-failed-flies-for-ever = The drone never stops, or not within { $actions } actions. Look for a loop that cannot end.
campaign-failed-thinks-for-ever = The script runs on and on without finishing. Look for a loop in which nothing changes.
campaign-failed-farms-for-ever = The script runs on and on, and had gathered { $cactus } of the { $goal } needed when it was stopped.
campaign-failed-gardening = Keep the cacti that you were given: no tilling, planting or clearing here.
campaign-failed-call-for-ever = `{ $call }` runs on and on. Look for a loop that cannot end, or for work that is done many times over.
campaign-failed-too-little =
    It gathered { $cactus } of the { $goal } needed. { $taken ->
        [0] It never harvested a grown cactus.
       *[other] Its largest harvest took { $taken } at once.
    }
campaign-failed-launcher = This level starts the run for you. Leave out `leaderboard_run` and `simulate`.
campaign-failed-cancelled = The check was stopped.
campaign-failed-error-in = { $file }, line { $line }: { $cause }
campaign-failed-stopped-at = { $cause } It was stopped at line { $line }.
campaign-failed-only-defines = The script only defines functions. Add a line that calls one.
campaign-failed-written-in = The script has the field's size written in, so it was tried on a larger field. Ask for the size with `get_world_width()` or `get_world_height()`.
campaign-failed-swaps = Too many swaps: it made { $used }, and the level allows { $most }.
campaign-failed-moves = Too many moves: it made { $used }, and the level allows { $most }.
campaign-failed-ticks = Too many ticks: it took { $used }, and the level allows { $most }.
campaign-failed-measures = Too many measurements: it made { $used }, and the level allows { $most }.
campaign-failed-drones = Too many drones: it flew { $used } at once, and the level allows { $most }.
campaign-failed-size = Too much code: its size is { $used }, and the level allows { $most }.
campaign-failed-answer = `{ $call }` returned `{ $got }`, and should return `{ $expected }`.
campaign-failed-no-return = `{ $call }` returned nothing, and should return `{ $expected }`. Is a `return` missing?
campaign-failed-unfinished = The run ended before `{ $call }` had returned. Leave out `harvest()`.
campaign-failed-huge = `{ $call }` returned a value that is far too large, or holds itself.
campaign-failed-changed-argument = `{ $call }` returned the right answer, but changed what it was given into `{ $after }`. Work on a copy.
campaign-failed-no-function = The script has no function `{ $function }`. Start it with `def { $function }(…):`.

## Why a 2048 bot failed

bot-no-function = The script has no function `choose`. Start it with `def choose(board):`.
bot-endless = `choose` runs on and on without returning, and was stopped at line { $line }. Look for a loop that cannot end, or search less deeply.
bot-too-slow = The bot thinks too long over this game, and was stopped. Search less deeply.
bot-unfinished = The run ended before `choose` had returned. Leave out `harvest()`.
bot-no-return = `choose` returned nothing. It must return North, East, South or West. Is a `return` missing?
bot-not-a-direction = `choose` returned `{ $got }`. It must return North, East, South or West.
bot-changes-nothing = `choose` returned { $way }, but that slide changes nothing on this board.
bot-broke-rule = `choose` returned { $way }. { $rule }
bot-too-few-points = The bot's mean score is { $points } in { $count } games, and the level needs { $least }.
bot-needs-game = a bot plays whole games, and not a board that gets no new tiles
bot-refused = { $name }: { $cause }
bot-failed =
    { $name } failed at slide { $number } of the game with seed { $seed }, on this board:
    { $board }
    { $cause }

## Mistakes in a pack

pack-version = this release reads packs of version { $version }; a later pack needs a later release
pack-is-scene = this is a lesson or a scene, and not a pack of levels
pack-no-levels = a pack needs at least one [[level]]
pack-too-many = there may be at most { $most } of these
pack-empty = `{ $key }` must not be empty
pack-bad-id = an id has 1 to { $most } letters, digits, `-` and `_`
pack-repeated-id = the id `{ $id }` is used twice
pack-no-chapter = no [[chapter]] has the id `{ $id }`
pack-chapter-order = the levels of a chapter must stand together, in the order of the chapters
pack-no-level = there is no level `{ $id }`
pack-no-earlier-level = no earlier level has the id `{ $id }`
pack-no-kind = a level needs one of `goal`, `check`, `function`, `games` and `rules`
pack-keys-clash = `{ $key }` does not go with `{ $other }`
pack-limits-clash = this kind of level can limit only `ticks` and `size`
pack-star-needs-field = only a level with a field can have a `check` for its third star
pack-par-order = `three` must be no more than `two`, since fewer ticks earn more stars
pack-points-order = `pass`, `two` and `three` must not go down, since more points earn more stars
pack-field-too-large = a level's field may have at most { $most } cells
pack-bad-flag = the flag must be [x, y] on each of the fields, counted from 0 in the south-west corner
pack-breaks-promise = the example is not a field of the kind `{ $family }`
pack-family-has-no-obstacles = fields of the kind `{ $family }` have no rocks or fixed cacti; list the fields, or write a `generator`
pack-obstacles-apart = in rows with rocks or fixed cacti, put a space between the cells, and write nothing else
pack-rock-at-start = the drone starts in the south-west corner, so no rock may stand there
pack-gather-needs-rules = `gather` needs `rules`, and must be no more than their goal
pack-needs-function = `{ $key }` must define `{ $wanted }`
pack-code-error = an error in `{ $key }`: { $cause }
pack-code-endless = `{ $key }` did not finish within { $steps } steps
pack-code-unfinished = `{ $key }` ended before its function returned
pack-code-huge = `{ $key }` returned a value that holds itself, or over { $most } items
pack-bad-check = `check` returned `{ $got }`; it must return None to pass, or a string that says what is wrong
pack-bad-generator = `generator` returned `{ $got }`; it must return None, or a list of equally long rows of sizes from 0 to 128, with at most { $most } cells
pack-bad-cases = `cases` returned `{ $got }`; it must return a list of 1 to { $most } tuples
pack-bad-case = the case `{ $got }` must be a tuple of plain values; write one argument as `(x,)`
pack-bad-answers = `answers` must return a list with one answer for each of the { $count } cases
pack-on-case = { $cause } (on { $case })
pack-solution-fails = the solution fails its own level: { $reason }
pack-cannot-hide = the answers cannot be written as code, so the solution cannot be left out
pack-at-fault = The pack's level `{ $id }` has a fault, so your script could not be judged. Tell its author: { $cause }
