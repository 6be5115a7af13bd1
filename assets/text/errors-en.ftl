### Errors and notes in English, as the command line prints them too.
### `$original` is the wording of the system or of a parser, which English passes on as it is.

## Putting messages together

both-cause-and-advice = { $cause }; { $advice }
both-lines =
    { $first }
    { $second }

## Names

name-unknown = no { $kind } is called `{ $typed }`
name-near = did you mean `{ $near }`?
name-choices = choose from { $choices }
name-of-figure = figure
name-of-language = language
name-of-lesson = lesson
name-of-preset = preset
name-of-rules = rule set
name-of-slide = slide
name-of-strategy = strategy
name-of-strength = strength
name-of-video-format = video format
name-of-view = view

## The operating system

system-missing = { $original }
system-denied = { $original }
system-is-folder = { $original }
system-not-folder = { $original }
system-exists = { $original }
system-bad-name = { $original }
system-disk-full = { $original }
system-read-only = { $original }
system-busy = { $original }
system-other = { $original }
system-no-home = There is no home folder, so nothing will be saved. Set TILEFARM_DATA_DIR.
work-crashed = The work stopped because of a fault in Tilefarm: { $original }

## Files

file-named = { $name }: { $cause }
file-place = line { $line }, column { $column }: { $cause }
file-too-large = the file is larger than the limit of 1 MiB
file-encoding = this is neither UTF-8 nor UTF-16 with a byte-order mark; save the file as UTF-8
file-missing = there is no such file
file-is-folder = this is a folder, not a file
file-unreadable = cannot be read: { $cause }
file-not-ordinary = it is not an ordinary file
file-read-only = it is read-only
file-no-folder = no such folder

## Boards and fields

grid-not-text = this is not a text file, or is UTF-16 without a byte-order mark; save it as CSV or plain text in UTF-8
grid-empty = the file is empty: it holds no numbers
grid-not-a-number = `{ $text }` is not a number
grid-not-a-number-or-title = `{ $text }` is not a number; if this line is a title, start it with #
grid-fraction = `{ $text }` is not a whole number
grid-negative = `{ $text }` is negative
grid-crowded-cell = `{ $text }` is more than one number in a cell; use one kind of separator throughout
grid-unclosed-list = this `[` is never closed
grid-unopened-list = this `]` closes nothing
grid-deep-list = lists nest two deep at most: a list of rows
grid-outside-list = `{ $text }` is outside the list's rows
grid-short-row = this row is too short: it has { $found } of { $expected } cells
grid-long-row = this row is too long: it has { $found } cells, not { $expected }
grid-not-a-tile = `{ $text }` is not a tile: tiles are powers of two (1, 2, 4, 8 …), and 0 is empty
grid-tile-too-large = `{ $text }` is past the limit for a tile, 2^30 = { $most }
grid-board-side = a side of { $side } is outside the limit: a board is 1×1 to { $most }×{ $most }
grid-too-few-rows = too few rows: a { $side }×{ $side } board needs { $side }, and the file ends after { $found }
grid-too-many-rows = too many rows: a { $side }×{ $side } board has ended before this one
grid-flat-count = on one line, N = { $side } needs { $needed } numbers after it, not { $found }
grid-size-or-tile = too few rows if this { $number } is the board's size; if it is a tile, put the size on a line above
grid-missing-size = this cell is empty; a field needs a size in every cell
grid-size-too-large = `{ $text }` is past the limit: sizes are 0 to { $most }
grid-field-extent = { $width }×{ $height } is past the limit: { $limit }
extent-out-of-range = a field is 1×1 to { $most }×{ $most }
extent-malformed = write a size as N or WxH, such as 8 or 12x5

## What the reader decided on the way

note-title = line { $line } was skipped as a title: `{ $title }`
note-unreadable-title = line { $line } was skipped as a title
note-more-titles = more title lines follow from line { $line }
note-read-as-size = the first number, { $number }, was read as the board's size
note-read-as-tile = the first number, { $number }, was read as a tile
note-margin = the empty cells around the { $side }×{ $side } board were left out
note-empty-cells-skipped = the empty cells before the first size were skipped
note-empty-rows-kept = of the rows of empty cells, the first were read as part of the board
note-empty-rows-skipped = rows of empty cells inside the field were skipped

## Share codes

share-newer = this code needs a newer version of Tilefarm
share-strange-letter = no code has the letter `{ $letter }` in it
share-mistyped = a letter of this code is wrong, missing or out of place
share-malformed = this code holds no board or field within the limits
share-unproven = this code's puzzle is solved already, has no solution, or is too large to prove

## Scripts: their text

syntax-place =
    { $file }:{ $line }:{ $column }: { $cause }
    { $excerpt }
syntax-indentation = this line's indentation matches no block above it; are tabs and spaces mixed?
syntax-stray-letter = `{ $letter }` has no meaning here
syntax-unclosed-bracket = this bracket is never closed
syntax-deep-brackets = brackets are nested past the limit of { $limit }
syntax-deep-blocks = blocks are nested past the limit of { $limit }
syntax-deep-functions = functions are nested past the limit of { $limit }
syntax-long-chain = this is longer than the limit of { $limit } operators
syntax-too-many-names = there are more names than the limit of { $limit }
syntax-repeated-parameter = the parameter `{ $name }` is repeated, or declared global
syntax-outside-loop = `break` and `continue` belong inside a loop
syntax-outside-function = `return` belongs inside a function
syntax-not-compiled = was not compiled

## Scripts: what Python's parser says

python-expected-token = { $original }
python-expected-colon = { $original }
python-expected-expression = { $original }
python-expected-name = { $original }
python-expected-block = { $original }
python-expected-statement = { $original }
python-same-line = { $original }
python-unassignable = { $original }
python-unclosed-string = { $original }
python-default-order = { $original }
python-early-end = { $original }
python-other = { $original }

## Scripts: Python that the game does not have

lacks-feature = the game's language has no { $feature }
lacks-assert = `assert`
lacks-async = `async` or `await`; see `spawn_drone`
lacks-bitwise = bitwise operators
lacks-classes = classes; keep the data in a dict
lacks-comprehensions = comprehensions; fill the collection in a `for` loop
lacks-conditional = conditional expressions; use an `if` statement
lacks-decorators = decorators
lacks-del = `del`; use `pop` or `remove`
lacks-exceptions = exceptions (`try`, `raise`)
lacks-expression = such expression
lacks-f-strings = f-strings; join the parts with `+` and `str()`
lacks-generators = generators (`yield`); return a list
lacks-int = `int`; `x // 1` rounds down
lacks-is = `is`; use `==` or `!=`
lacks-lambdas = lambdas; define the function with `def`
lacks-loop-else = `else` after a loop
lacks-match = `match`; use `if` and `elif`
lacks-method = method `{ $name }`, only { $methods }
lacks-named-arguments = named arguments
lacks-nonlocal = `nonlocal`; keep the value in a list
lacks-operator = `{ $sign }` operator
lacks-slice-assignment = assignment to a slice
lacks-starred-arguments = starred arguments
lacks-starred-assignment = starred assignment (`*rest`); use a slice
lacks-starred-items = starred arguments or items
lacks-starred-parameters = starred parameters (`*args`); pass a list
lacks-statement = such statement
lacks-walrus = `:=`; assign on a line of its own
lacks-with = `with`

## Scripts: imports

import-limit = the imports pass the limit of { $files } files or { $mib } MiB
import-missing = the script's folder holds no `{ $name }`
import-unreadable = cannot import `{ $name }`: { $cause }
import-outside-folder = only a file in the script's own folder can be imported, by its name
import-all-in-function = `import *` belongs outside functions

## Scripts: names without a value

unset-variable = a variable here has no value
unset-local = `{ $name }` is read before it is assigned
unset-in-this-file = `{ $name }` is not defined in this file, but in `{ $module }`
unset-function = `{ $name }` is not defined yet; its `def` must run first
unset-python-builtin = `{ $name }` is not defined; the game's language has no such built-in
unset-name = `{ $name }` is not defined

## Scripts: faults while running

fault-steps = still running at the limit of { $limit } steps; is a loop endless?
fault-game-ticks = still running at the limit of { $limit } game ticks
fault-output = the output passes the limit of { $mib } MiB; is a loop endless?
fault-memory = the script holds more memory than the limit of { $mib } MiB
fault-too-long = this makes a collection or string longer than the limit of { $limit }
fault-too-deep = this collection holds itself, or is nested past the depth limit of { $limit }
fault-call-depth = calls are nested past the depth limit of { $limit }; is a recursion endless?
fault-not-a-function = { $value } is not a function; has a variable taken its name?
fault-not-called = `{ $name }` is a function; to call it, write `{ $name }()`
fault-arity = `{ $name }` takes { $takes }, but was given { $given }
fault-takes-none = no arguments
fault-takes-one = 1 argument
fault-takes-exactly = { $count } arguments
fault-takes-at-least = { $least } or more arguments
fault-takes-between = { $least } to { $most } arguments
fault-argument = `{ $function }` needs { $wanted }, not { $given }
fault-no-items = `{ $function }` needs at least one item
fault-empty-pop = an empty list has nothing to pop
fault-not-in-list = { $value } is not in the list
fault-not-in-set = { $value } is not in the set
fault-not-in-dict = { $key } is not in the dict
fault-not-a-collection = { $value } is not a collection
fault-index-outside = the index { $index } is outside { $of }, of length { $length }
fault-index-not-a-number = an index must be a number, not { $value }
fault-unchangeable = { $value } cannot be changed; a list can
fault-unindexable = { $value } cannot be indexed or sliced like this
fault-unpack = { $value } cannot be unpacked into { $count } values
fault-resized-in-loop = a set or dict cannot change its size while a loop goes through it
fault-bad-key = a list, set or dict cannot be a key; a tuple can
fault-zero-step = the step cannot be 0
fault-division-by-zero = division by zero
fault-no-sign = { $value } is not a number, so it has no sign
fault-cannot-combine = `{ $sign }` cannot combine { $left } and { $right }
fault-unordered = cannot tell which of { $left } and { $right } is larger
fault-in-string = only a string can be in a string, not { $value }
fault-no-member = `{ $of }` has no `{ $name }`
fault-not-a-module = { $value } is not a module, so only a call can follow its `.`
fault-result-gone = that drone's result is gone: it was cleared away, or left long ago
fault-run-within-run = `{ $function }` cannot start a run within this one; run the file { $file } itself
fault-item-amount = `use_item` needs an amount of 1 or more
fault-dinosaurs = `{ $hat }` starts the dinosaur game, and this farm has only cacti
fault-other-crop = `{ $crop }` is another crop, and this farm has only cacti
fault-mazes = `{ $item }` grows mazes, and this farm has only cacti

## Scripts: what fault-argument wanted

wanted-dict = a dict
wanted-direction = a direction (North, East, South or West)
wanted-drone = a drone that `spawn_drone` gave
wanted-entity = an entity, such as Entities.Cactus
wanted-entity-or-unlock = an entity or an unlock
wanted-function = a function made by `def`
wanted-hat = a hat
wanted-item = an item, such as Items.Cactus
wanted-list = a list
wanted-list-or-dict = a list or a dict
wanted-list-or-set = a list or a set
wanted-number = a number
wanted-set = a set
wanted-unlock = an unlock
wanted-unlock-or-item = an unlock or an item

## Scripts: advice

advice-call = a call needs its `()`
advice-global = to change the global one, write `global { $name }` first
advice-measure = `measure` gives None where no cactus is
advice-no-quotes = drop the quotes: `{ $function }({ $name })`
advice-range = to count, use `range`
advice-str = `str()` makes a string of a number

## Scenes

scene-too-large = written out in full, with their scripts, the steps pass the limit of { $mib } MiB; split the scene
scene-version = expected version { $version }; a later one needs a newer Tilefarm
scene-no-steps = expected at least one [[step]]
scene-two-subjects = expected only one of { $keys } and { $last }
scene-no-subject = expected something to show: a { $keys } or heading
scene-caption-and-question = expected a caption or a question, not both
scene-not-a-phrase = expected a text, or one for each language: {"{"} en = "…", ko = "…" {"}"}
scene-not-a-number-or-text = expected a whole number or a text
scene-moment = expected a count of ticks or slides, { $others }"start", "here" or "end"
scene-range = expected { $least } to { $most }
scene-seed = expected a whole number from 0 up
scene-in-rows = in these rows, { $cause }
scene-key-of-other-kind = this key is for { $owner }, and the step shows { $shown }
scene-kind-board = a board
scene-kind-field = a field
scene-side = expected the board's side, 1 to { $most }
scene-line = expected 1 to { $most } cells with spaces between them
scene-preset = a preset goes with a size, not with a field written out
scene-strategies = expected 1 to { $most } strategies
scene-one-row = bars and weave show a field of one row
scene-rules = rules go with one script, shown as field or code
scene-figure-without-subject = the figure `{ $name }` needs a board, or a field to sort
scene-growth = growth doubles the width, so expected a width of at most { $most }
scene-lane = no lane is called `{ $lane }`; this step has { $lanes }
scene-unsaved-script = save { $name } first: a script with imports is read from its file

## Scenes: what the TOML parser says

toml-unknown-key = unknown key `{ $key }`, expected one of { $choices }
toml-unknown-value = unknown value `{ $value }`, expected one of { $choices }
toml-missing-key = missing key `{ $key }`
toml-repeated-key = { $original }
toml-expected-text = expected a text in quotes
toml-expected-count = expected a whole number, without quotes
toml-expected-number = expected a number, without quotes
toml-expected-truth = expected true or false, without quotes
toml-expected-list = expected a list in square brackets; a step starts with [[step]]
toml-expected-table = expected a table of keys and values
toml-expected-value = { $original }
toml-expected-equals = { $original }
toml-expected-comma = { $original }
toml-expected-line-end = { $original }
toml-unclosed-string = { $original }
toml-unclosed-bracket = { $original }
toml-escape = { $original }
toml-other = { $original }

## Recording

video-no-extension = `{ $path }` does not say which format: end it in .mp4, .webm, .gif or .png, or in / for frames
video-not-a-resolution = `{ $text }` is not a resolution; write it as WIDTHxHEIGHT, such as 1920x1080
video-resolution-limit = { $resolution } is outside the limit: a video is { $least }×{ $least } to { $most }, either way up
video-rate-limit = `{ $text }` is outside the limit: a video has a whole number of frames a second, 1 to { $most }
video-unwritable = cannot write `{ $path }`: { $cause }; { $remedy }
video-unfinished = could not finish `{ $path }`: { $cause }; { $remedy }
video-free-space = free some space, or choose another disk
video-make-folder = make its folder first, or choose another
video-choose-writable = choose a place that you may write to
video-choose-another = choose another path
video-no-ffmpeg = MP4 and WebM need ffmpeg, which cannot be run ({ $cause }); install it (`apt install ffmpeg`, `brew install ffmpeg` or `winget install ffmpeg`), { video-without-ffmpeg }
video-no-encoder = this ffmpeg has no `{ $encoder }` encoder; install a full build of ffmpeg, { video-without-ffmpeg }
video-without-ffmpeg = or record a .gif, a .png or a folder of frames, which need nothing
video-ffmpeg-failed = ffmpeg failed: { $cause }
video-ffmpeg-ended-early = it ended before the last frame
video-frame-size = a frame of { $found } bytes is not { $resolution } in RGBA
video-no-frames = there are no frames to record
video-encoder-stopped = the encoder has stopped
video-cannot-start = cannot start the recording: { $cause }
video-endless = a script is still running after { $actions } actions; to record a part of it, use a scene with a `to`
video-no-adapter = no graphics adapter was found. Install your card's Vulkan driver, or a software one: on Debian and Ubuntu, the packages libvulkan1 and mesa-vulkan-drivers
video-adapter-lost = the graphics adapter stopped answering
video-cancelled = cancelled; nothing was written
