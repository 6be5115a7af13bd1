### Errors and notes about a script's run: its start, its limits and its farm.

fault-game-ticks = still running at the limit of { $limit } game ticks
fault-output = the output passes the limit of { $mib } MiB; is a loop endless?
fault-memory = the script holds more memory than the limit of { $mib } MiB
fault-result-gone = that drone's result is gone: it was cleared away, or left long ago
fault-item-amount = `use_item` needs an amount of 1 or more
fault-needs-crane = `{ $function }` is the crane's, and a drone runs this script; choose Crane, or add --reach anywhere
fault-needs-drone = `{ $function }` is a drone's, and a crane runs this script; a crane has `compare` and `exchange`
fault-no-such-cell = the field has no cell { $given }: x goes from 0 to { $east }, and y from 0 to { $north }
fault-dinosaurs = `{ $hat }` starts the dinosaur game, and this farm has only cacti
fault-other-crop = `{ $crop }` is another crop, and this farm has only cacti
fault-underground = `{ $name }` belongs to the real game's underground, and this farm has only cacti

## Advice

advice-start-with = to run only the cactus code, name its function with `--call` (“Start with” in the window), on the file that defines it

## The start

start-bad-setting = `{ $text }` is not a setting; write NAME=VALUE, as in `size=8`
start-bad-value = `{ $text }` is not a literal value, such as 8, True, North, Items.Hay, [1, 2] or "text" with its quotes
start-bad-call = `{ $text }` is not a function's name, as in `farm`, or a call, as in `farm(8)`
start-no-function = `{ $file }` has no function `{ $name }`
start-choices = it defines { $functions }
start-wrong-arguments = `{ $function }` cannot be called with { $given } arguments; write its arguments in brackets after its name
start-only-defines = `{ $file }` only defines functions. Choose one with `--call` (“Start with” in the window): { $functions }
start-never-calls = `{ $file }` only defines functions. Add a line that calls one: { $functions }
start-unused-setting = `{ $name }` is set, but this file never uses that name
start-lost-setting = this line assigns `{ $name }` again, which replaces the value that was set

## A folder

folder-nothing = this folder holds no script that could be started
folder-left-out = the folder is large, so { $count } more files were not looked at
folder-starts = starts { $file } on { $rules }
folder-sorts = sorts a field that is already planted
folder-defines = defines { $functions }

## Grading a class

download-empty = it is empty
download-no-program = there is no program to run, only: { $names }
download-not-a-zip = it is not a zip, or it is damaged
download-not-a-file = it is not a plain file
download-password = it is in a zip that has a password
download-compression = it is in a zip with an unusual kind of compression; unpack that first
download-too-deep = it lies more than { $most } folders deep
download-file-too-large = it is larger than { $mib } MiB
download-too-large = it holds more than { $files } files, or more than { $mib } MiB of zips and programs

## Launching another file

launch-other-board = `{ $board }` needs other crops; only `Leaderboards.Cactus` and `Leaderboards.Cactus_Single` can be played here
launch-in-sort = `{ $function }` starts a whole farm, which a sort cannot; run this file as a farm, or sort with { $file } itself
launch-within-launch = `{ $function }` does nothing here, because a run that was launched cannot start another
launch-several = this starts a further run; the figures are those of the last one
launch-tied-global = `simulate` cannot pass on a function, a module or a drone here; import it in the file that is started
wanted-file = a file's name as a string
wanted-globals = a dict of names and their values
wanted-items = a dict of items and their amounts
wanted-leaderboard = a leaderboard, such as Leaderboards.Cactus
wanted-unlocks = `Unlocks`, a list of unlocks, or a dict of their levels

## The end

run-after-harvest = a sort ends at its first `harvest()`, so the code after this is skipped
run-not-ended = still running { $seconds } s after the goal; the real leaderboard times a run until its script ends, and would not accept one that never does
run-stopped-late = stopped here after the goal, so it has no leaderboard time: { $cause }
verdict-accepted = the leaderboard would accept it, in { $seconds } s
verdict-ended-early = it ended before the goal, so the real leaderboard would not accept it
verdict-not-ended = it reached the goal but has not ended, so the real leaderboard would not accept it
verdict-simulated = the simulation took { $seconds } s
verdict-other-farm = it starts a run on another farm than this leaderboard's

## Where the real game may differ

caveat-measure-wraps = this looks across the edge; Tilefarm assumes that it wraps round, which the game's own text does not say
caveat-same-tick = two drones change this cell in the same tick; the older goes first here, but the real game's order may differ
caveat-clear-ends-drones = this clears the farm while other drones are at work; Tilefarm assumes that it ends them
caveat-till-removes = this tills under a cactus; Tilefarm assumes that the cactus is lost
caveat-partly-infected = only some of these cacti are infected; Tilefarm assumes that each spoils half of its own share
caveat-no-companion = `get_companion()` is always None here, but in the real game grass has a companion
caveat-same-size = planting here again gives the same size again, as in the real game; a cell draws a new one only when a grown cactus is harvested from it
caveat-size-is-height = this field is not square, and `get_world_size()` is only its height; Tilefarm's own `get_world_width()` gives its width
caveat-own-function = `{ $name }` is Tilefarm's own; the real game has only `get_world_size`
caveat-own-can-swap = `can_swap` is Tilefarm's own; the real game does not have it
caveat-locked = the simulation was not given `Unlocks.Cactus`, so the real game would not plant this
caveat-nothing-to-buy = `unlock` buys nothing here, but in the real game this one could be bought
caveat-unknown-price = `get_cost` gives an empty dict here for anything from the underground, but in the real game it may have a price
caveat-no-pumpkins = the simulation was given too few pumpkins, so the real game would not plant this
caveat-no-power = the simulation was given no power, so in the real game the drone would be half as fast
