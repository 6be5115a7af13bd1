### The code editor and its reference.

## The editor

editor-text = Code of { $file }
editor-empty = Write your program here
editor-read-only = { $file } (read-only)
editor-breakpoint = Stop at line { $line }
editor-margin = ↓ The game ticks that each line takes
editor-line-cost = Game ticks: { $ticks } ({ $percent }% of the run) · Times run: { $runs }
editor-margin-ticks = ↓ The ticks (actions) that each line takes
editor-line-ticks = Ticks: { $ticks } · Times run: { $runs }
editor-call = { $function }(), line { $line }
editor-globals = Globals
editor-stack-height = The height of the call stack
next-breakpoint = ↓ Breakpoint
editor-more-calls = Further calls under these: { $count }
editor-find = Find
editor-find-count = { $place } of { $count }
editor-find-none = No match
editor-find-previous = Previous match
editor-find-next = Next match
editor-find-close = Close the search
editor-reference = Reference
editor-reference-search = Search the built-ins
editor-reference-insert = Insert { $name }
editor-keys = Tab and Shift+Tab indent · Ctrl+/ comments · Ctrl+Space completes · Ctrl+F finds
indent = Indent
outdent = Indent less
paste = Paste
done-typing = Done
editor-output = Output ({ $count })
editor-copy-output = Copy the output
editor-drone = Drone { $drone }

## The player's scripts

editor-more = More
editor-close = Close the editor
editor-new = New script
editor-save-as = Save as…
editor-rename = Rename…
editor-rules = What Run does
editor-others = Other open scripts
rename-heading = Rename the script
rename-name = New name
rename-file-too = Its file is renamed too.
rename-confirm = Rename
rename-bad-name = Type a file's name, without a folder.
rename-taken = There is already a script called { $name }.

## Best times on a whole farm

best-times = Best times
your-best-script = Your best
timing-seconds = { $seconds } s
timing-explained = Each time is a mean over the same { $farms } farms. Reach the goal to get yours.
timing-running = Timing { $file } on { $farms } farms…
timing-example = This is our example. Change how it works to set a time of your own.
timing-done = { $file } takes { $time }, as a mean over { $farms } farms.
timing-new-best = A new best! { $time }, as a mean over { $farms } farms.
timing-refused = No time. With seed { $seed }: { $cause }
timing-stopped = The timing was stopped.

## What a built-in costs

cost-free = free
cost-one = 1 game tick
cost-action = 200 game ticks
cost-second = 1 second
cost-wait = the wait + 1 game tick
cost-per-item = about 1 game tick an item
cost-varies = 1 game tick or more

## What a built-in does

builtin-move = Flies one cell. Past an edge, the drone comes back on the other side.
builtin-swap = Swaps the cactus under the drone with its neighbour.
builtin-measure = The size of the cactus under the drone, or of its neighbour. None if there is none.
builtin-compare = For the crane: -1, 0 or 1, as the first cell's cactus is smaller than, equal to or larger than the other's. A cell is x, or (x, y).
builtin-exchange = For the crane: exchanges the cacti of any two cells. A cell is x, or (x, y).
builtin-harvest = Harvests here. Sorted cacti come along: n of them yield n².
builtin-North = The direction up the field. y grows.
builtin-East = The direction to the right. x grows.
builtin-South = The direction down the field. y shrinks.
builtin-West = The direction to the left. x shrinks.
builtin-get_pos_x = The drone's column, from 0 in the west.
builtin-get_pos_y = The drone's row, from 0 in the south.
builtin-get_world_size = How many cells a side has. On a field that is not square, its height.
builtin-get_world_width = How many columns there are. Only Tilefarm has this.
builtin-get_world_height = How many rows there are. Only Tilefarm has this.
builtin-range = Numbers for a loop. range(3) gives 0, 1 and 2.
builtin-quick_print = Writes a line to the output, and takes no time.
builtin-print = Writes a line to the output, slowly.
builtin-plant = Plants here, as in plant(Entities.Cactus).
builtin-till = Turns grassland into soil, and soil back into grassland.
builtin-can_harvest = True if the plant here is fully grown.
builtin-can_move = True if the drone can fly that way. Only a level's rocks and fence can stop it.
builtin-can_swap = True if a swap that way would work: no edge, rock or fixed cactus is in the way. Only Tilefarm has this.
builtin-get_entity_type = What grows here or on that side, such as Entities.Cactus, or None.
builtin-get_ground_type = The ground here or on that side: Grounds.Grassland or Grounds.Soil.
builtin-get_water = How wet the ground is here, from 0 to 1.
builtin-use_item = Uses an item here, such as Items.Water or Items.Fertilizer.
builtin-num_items = How much of an item you have.
builtin-spawn_drone = Starts another drone here on that function. Returns it, or None if all are flying.
builtin-wait_for = Waits until a drone has finished, and returns its result.
builtin-has_finished = True once that drone has finished.
builtin-num_drones = How many drones are flying.
builtin-max_drones = How many drones may fly at once.
builtin-len = How many items a list, tuple, set, dict or string has.
builtin-abs = The number without its sign.
builtin-min = The smallest of the values, or of one collection.
builtin-max = The largest of the values, or of one collection.
builtin-random = A random number, at least 0 and below 1.
builtin-str = The value as text.
builtin-list = A new list of those items.
builtin-set = A new set, which holds each item once.
builtin-dict = A new dict, from another or from pairs.
builtin-append = Adds an item at the end. Also written xs.append(item).
builtin-insert = Puts an item in at that place, and moves the rest up.
builtin-pop = Takes out and returns a list's last item, or the item at an index or key.
builtin-remove = Takes an item out of a list or set.
builtin-add = Puts an item into a set. Also written seen.add(item).
builtin-get_tick_count = The game ticks since the start.
builtin-get_time = The game's seconds since the start.
builtin-clear = Empties the farm, ends the other drones and goes back to the corner.
builtin-set_world_size = Gives the farm that size, and clears it if the size changes.
builtin-set_execution_speed = Slows the game's clock to that speed.
builtin-change_hat = Chooses one of the Hats. It changes nothing here.
builtin-do_a_flip = Passes a second in style.
builtin-pet_the_piggy = Passes a second kindly.
builtin-get_pos_z = The drone's height. Always 0 here, as this farm has no underground.
builtin-get_companion = The plant that this one wants nearby. Always None here.
builtin-get_cost = The price of a plant or an unlock, as a dict of items.
builtin-num_unlocked = The level of an unlock, or 0 if it is locked.
builtin-unlock = Buys an unlock in the original. It buys nothing here.
builtin-leaderboard_run = Plays another file on a cactus leaderboard's farm.
builtin-simulate = Plays another file on a farm of its own, and returns the seconds that it took.
builtin-Entities = The kinds of plant, such as Entities.Cactus.
builtin-Grounds = The kinds of ground, such as Grounds.Soil.
builtin-Items = What you can own, such as Items.Water.
builtin-Hats = The drone's hats, for change_hat.
builtin-Unlocks = The original's upgrades, such as Unlocks.Speed.
builtin-Leaderboards = The boards, for leaderboard_run.

## Grading a class

grade-all = Grade them all
start-one = Start one of them…
