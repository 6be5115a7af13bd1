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
name-of-colour = colour
name-of-player = player
name-of-mode = mode
name-of-part = part of the picture
name-of-preset = preset
name-of-rules = rule set
name-of-slide = slide
name-of-strategy = strategy
name-of-reach = reach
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
picture-unreadable = this is no PNG or JPEG of at most { $most } pixels a side ({ $original })
picture-too-large = a picture may have at most { $mib } MiB
picture-needs-desktop = only the desktop game can show a picture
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
grid-flat-not-square = without N, a board on one line has 4, 9, 16 … cells, not { $found }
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
note-read-as-list = the { $found } cells were read as a { $side }×{ $side } board with no N before it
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

## Scenes

scene-too-large = written out in full, with their scripts, the steps pass the limit of { $mib } MiB; split the scene
scene-version = expected version { $version }; a later one needs a newer Tilefarm
scene-no-steps = expected at least one [[step]]
scene-id-twice = another step already has the id “{ $id }”
scene-no-level = neither the campaign nor a [[pack]] of this scene has the level `{ $key }`
scene-level-twice = an earlier pack already has the level `{ $key }`
scene-not-with-level = a step with a `level` cannot have `{ $key }`
scene-not-on-a-card = a card shows only words, so it cannot have `{ $key }`
form-needs-number = type the right answer: a number, 0 or more
form-needs-figure = choose what the game is to count
form-needs-choices = write at least two choices
form-needs-right-choice = tick the right choice
form-needs-cell = click the right cell in the picture, or several
form-too-many-points = a step can point at no more than { $most } things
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
scene-rules = rules go with one script shown as field or code, or with scripts shown as trials
scene-rules-need-a-drone = a script that farms from bare grass needs the drone, and cannot be part of a grid
scene-grid-view = a grid cannot show code or trials
scene-grid-scripts = scripts and the planner can fill at most { $most } lanes of a grid
scene-grid-cells = the grid would have { $cells } cells in all, and the limit is { $most }
scene-example = { $name } farms from bare grass, so it needs `rules`
scene-start = `call` and `set` are for the first script in `strategies`, and for no other lane
scene-figure-without-subject = the figure `{ $name }` needs a board, or a field to sort
scene-growth = growth doubles the width, so expected a width of at most { $most }
scene-lane = no lane is called `{ $lane }`; this step has { $lanes }
scene-unsaved-script = save { $name } first: a script with imports is read from its file
scene-needs-point = `{ $key }` needs a `point`
scene-list-length = expected a list of { $least } to { $most }
scene-no-targets = this step shows nothing to point at
scene-target = expected something that the step shows, counted from 1 up to { $examples }
scene-two-answers = a question has only one of `answer`, `choices`, `click` and `move`
scene-needs-question = `{ $key }` needs a `question`
scene-answer = expected a number, or one figure that is a number
scene-no-right-choice = no choice can be right; give one an `if`
scene-condition = expected true, or a comparison of two values by <, <=, =, !=, >= or >
scene-click = only cells, rows and columns can be clicked
scene-move = `move` needs a `board`, with one move or more
scene-of-next-step = an answer takes its figures from the next step: { $cause }
scene-one-for-each-lane = `{ $key }` needs one entry for each lane, and there are { $lanes }
scene-colour = { $cause } (a colour can also be written as #rrggbb)
scene-search = the search is shown on a whole board with no new tiles, of up to { $side }×{ $side }, with 1 to { $most } moves
scene-player-count = expected 1 to { $most } players
scene-players = players are compared on a whole board, or in a classic game of up to { $most }×{ $most }
scene-two-ways-to-play = a step has only one of `slides`, `search` and `players`; to change between them, name the board again
scene-needs-players = `{ $key }` needs `players`
scene-figure-of-strategies = the figure `{ $name }` is counted only for a built-in strategy, and `{ $lane }` is not one; its `ticks`, `moves` and `swaps` are counted
scene-live-figure = the figure `{ $name }` follows the playhead, which it cannot do in game ticks

## Scenes: notes

scene-long-line = `{ $key }` is too long to read; keep it to one line of about { $letters } letters
scene-long-text = `{ $key }` is too long to read; keep it to { $lines } lines of about { $letters } letters, or share it among several steps
scene-past-end = `{ $key }` is past the end, which comes { $end }
scene-end-ticks = at tick { $ticks }
scene-end-slides = with slide { $slides }
scene-end-steps = with step { $steps } of the search
scene-end-passes = with pass { $passes } of the first lane
scene-backwards = this step starts at `{ $from }` and stops earlier, at `{ $to }`, so it plays nothing; set an earlier `from` or a later `to`
scene-no-playhead = `{ $key }` does nothing here, because this view has nothing to play
scene-more-notes = more notes follow from here, and are left out

## Scenes: what the TOML parser says

toml-unknown-key = unknown key `{ $key }`, expected one of { $choices }
toml-unknown-value = unknown value `{ $value }`, expected one of { $choices }
toml-missing-key = missing key `{ $key }`
toml-repeated-key = { $original }
toml-expected-text = expected a text in quotes
toml-expected-count = expected a whole number, without quotes
toml-expected-number = expected a number, without quotes
toml-expected-truth = expected true or false, without quotes
toml-expected-list = expected a list in square brackets; a step starts with [[step]], and a level with [[level]]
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
video-broken-encoder = this ffmpeg lists `{ $encoder }`, but neither it nor another encoder for this format works ({ $cause }); install a full build of ffmpeg, { video-without-ffmpeg }
video-without-ffmpeg = or record a .gif, a .png or a folder of frames, which need nothing
video-ffmpeg-failed = ffmpeg failed: { $cause }
video-ffmpeg-ended-early = it ended before the last frame
video-side-file-unwritten = the video is complete, but its subtitles or chapters could not be written to `{ $path }`: { $cause }
video-side-file-set-aside = `{ $path }` was not made for this video, or has been edited, so it is kept as `{ $kept }`
video-side-file-stale = `{ $path }` does not belong to this video, and could not be cleared away: { $cause }
video-too-few-chapters = there is no list of chapters, because YouTube takes one only if it has { $count } or more, of at least { $seconds } seconds each
video-replaces-input = writing `{ $path }` would replace `{ $input }`, which the video is made from; choose another name for the output
video-foreign-frame = `{ $path }` is not a frame as Tilefarm wrote it, and would be lost; move it away, or choose another folder
video-not-sound = `{ $path }` cannot be read as sound: { $cause }
video-sound-empty = it has no length
video-has-no-sound = this format has no sound; for music or a voice, record an .mp4 or a .webm
video-frame-size = a frame of { $found } bytes is not { $resolution } in RGBA
video-no-frames = there are no frames to record
video-encoder-stopped = the encoder has stopped
video-cannot-start = cannot start the recording: { $cause }
video-endless = a script is still running after { $actions } actions; to record a part of it, use a scene with a `to`
video-too-long = the video would last { $hours } h { $minutes } min, and the limit is { $most } h; give it a length (`--duration`), or shorten its longest steps with `speed`, `to` or `hold`
video-no-adapter = no graphics adapter was found. Install your card's Vulkan driver, or a software one: on Debian and Ubuntu, the packages libvulkan1 and mesa-vulkan-drivers
video-adapter-lost = the graphics adapter stopped answering
video-cancelled = cancelled; nothing was written
