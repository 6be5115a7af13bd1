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
level-passed-calls = It is right on all { $calls } calls. Game ticks on average: { $ticks }. Size of the code: { $size }.
failed-call = Not yet. This is the smallest call that your function gets wrong.
call-given = { $function } is given
call-expected = It should return
call-got = Yours returned
size-of = Size of the code: { $size } of at most { $most }
size-explained = Each name, keyword, number, text and operator counts as one. Comments and brackets are free.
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
