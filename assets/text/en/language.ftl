### Errors and notes about the drone's language.

## Their text

syntax-place =
    { $file }:{ $line }:{ $column }: { $cause }
    { $excerpt }
syntax-deep-brackets = brackets are nested past the limit of { $limit }
syntax-deep-blocks = blocks are nested past the limit of { $limit }
syntax-deep-functions = functions are nested past the limit of { $limit }
syntax-long-chain = this is longer than the limit of { $limit } operators
syntax-too-many-names = there are more names than the limit of { $limit }
syntax-global-parameter = the parameter `{ $name }` cannot be declared global
syntax-outside-loop = `break` and `continue` belong inside a loop
syntax-outside-function = `return` belongs inside a function
syntax-not-compiled = was not compiled

## Slips that keep a script from being read. Each names its cause and its mend.

syntax-empty-block = nothing follows this `:`; put what should happen on the next line, indented, or `pass` to do nothing
syntax-not-indented = the line above ends with `:`, so this one must be indented further; press Tab at its start, or put an indented `pass` above it
syntax-over-indented = this line is indented too far; line it up with the one above, as only a line after a `:` goes further in
syntax-indented-first = the first line of code must not be indented; delete the space in front of it
syntax-unaligned = this line's indentation lines up with no block above it; start it exactly under the lines that it belongs with
syntax-mixed-indentation = this line and the one above are indented with a different mix of tabs and spaces; indent every line in the same way

syntax-lookalike = `{ $letter }` is a special character that code cannot use; type a plain `{ $plain }` in its place
syntax-invisible = there is an invisible character here ({ $code }); delete it, and type a plain space if you need one
syntax-stray-letter = `{ $letter }` has no meaning here; delete it, or put it in quotes if it is text
syntax-unclosed-text = this text has no closing quote; text needs the same `{ $quote }` at both of its ends
syntax-unclosed-bracket = this `{ $open }` is never closed; add its `{ $close }`
syntax-unopened-bracket = this `{ $found }` closes nothing; delete it, or add the bracket that opens it
syntax-wrong-bracket = the `{ $open }` before this is still open, and `{ $found }` cannot close it; close it with `{ $close }`

syntax-comment = `{ $sign }` does not start a comment here; write `#` in its place
syntax-wrong-word = the game's language has no `{ $wrong }`; write `{ $right }` in its place
syntax-step = the game's language has no `{ $sign }{ $sign }`; write `{ $sign }= 1`, as in `x { $sign }= 1`
syntax-equals = a single `=` gives a variable its value; to ask whether two things are equal, write `==`
syntax-misplaced-update = `{ $sign }` takes one variable, on a line of its own
syntax-unassignable = only a variable can be given a value, so put its name left of the `=`, as in `size = 3`; to compare, write `==`

syntax-no-colon = a colon is missing here; a line that starts with `{ $keyword }` must end with `:`
syntax-stray-colon = only a line that starts with `if`, `elif`, `else`, `while`, `for` or `def` ends with `:`; delete the colon, or add that word
syntax-braces = a block needs no curly brackets; end this line with `:`, and indent the lines that belong to it
syntax-no-condition = `{ $keyword }` needs something to test, as in `{ $keyword } measure() > 3:`
syntax-half-comparison = each side of `{ $keyword }` needs a whole comparison, as in `x > 1 { $keyword } x < 5`
syntax-else-condition = `else` tests nothing; write just `else:`, or use `elif` for another test
syntax-lone-else = this `{ $keyword }` has no `if` to belong to; line it up under its `if`, indent every line between them, and put `else` last
syntax-for = a `for` loop needs a name, then `in`, then what to go through, as in `for i in range(5):`
syntax-repeat = the game's language has no `{ $word }`; to repeat, write `for i in range(3):` or `while True:`
syntax-def = `def` needs a one-word name and then brackets, as in `def sort_row():`
syntax-default-order = the names that have a default value must come last, as in `def f(a, b=1):`

syntax-capitals = `{ $word }` must be in small letters; write `{ $keyword }`
syntax-declaration = a variable needs no `{ $word }` in front; write just `{ $name } = …`
syntax-keyword-as-name = `{ $keyword }` is one of the language's own words, so it cannot be a name; choose another
syntax-digit-first = a name cannot start with a digit; start it with a letter, or to multiply, write `{ $left } * { $right }`
syntax-spaced-name = a name cannot have a space in it; write `{ $left }_{ $right }`

syntax-uncalled = `{ $name }` needs round brackets, as in `{ $name }({ $argument })`
syntax-same-line = each command needs a line of its own; start a new line before `{ $right }`, or put `#` there if it is a comment
syntax-no-comma = something is missing between `{ $left }` and `{ $right }`; add a comma or a sign such as `+`, or put quotes round text
syntax-side-by-side = something is missing between `{ $left }` and `{ $right }`; add a sign such as `=` or `+`, or start a comment with `#`
syntax-no-value = a value is missing after `{ $after }`; write a number or a name there, on the same line
syntax-no-name = a name is missing after `{ $after }`; write one there, without quotes
syntax-misplaced = `{ $word }` does not fit here; delete it, or look for something missing just before it
syntax-bad-start = a line cannot start with `{ $word }`; start it with a command or a variable's name, or join it to the line above
syntax-unfinished = this line stops too soon; finish it, or delete it

## Python that the game does not have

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
lacks-loop-else = `else` after a loop; line it up under its `if`
lacks-match = `match`; use `if` and `elif`
lacks-method = method `{ $name }`, only { $methods }
lacks-named-arguments = named arguments; give just the values, in their order, and compare with `==`
lacks-nonlocal = `nonlocal`; keep the value in a list
lacks-operator = `{ $sign }` operator
lacks-operator-for = `{ $sign }` operator; write `{ $right }`
lacks-power-sign = `^` operator; for a power, write `**`
lacks-slice-assignment = assignment to a slice
lacks-starred-arguments = starred arguments
lacks-starred-assignment = starred assignment (`*rest`); use a slice
lacks-starred-items = starred arguments or items
lacks-starred-parameters = starred parameters (`*args`); pass a list
lacks-statement = such statement
lacks-walrus = `:=`; assign on a line of its own
lacks-with = `with`

## Imports

import-limit = the imports pass the limit of { $files } files or { $mib } MiB
import-missing = the script's folder holds no `{ $name }`
import-unreadable = cannot import `{ $name }`: { $cause }
import-outside-folder = only a file in the script's own folder can be imported, by its name without `.py`
import-all-in-function = `import *` belongs outside functions

## Names without a value

unset-variable = a variable here has no value
unset-local = `{ $name }` is used before it is given a value
unset-in-this-file = `{ $name }` is not defined in this file, but in `{ $module }`; write `from { $module } import { $name }` first
unset-function = `{ $name }` is not defined yet; its `def` must run first, so move that above this line
unset-python-builtin = `{ $name }` is not defined; the game's language has no such built-in
unset-name = `{ $name }` is not defined

## Faults while running

fault-steps = still running at the limit of { $limit } steps; is a loop endless?
fault-too-long = this makes a collection or string longer than the limit of { $limit }
fault-too-deep = this collection holds itself, or is nested past the depth limit of { $limit }
fault-call-depth = calls are nested past the depth limit of { $limit }; is a recursion endless?
fault-not-a-function = { $value } is not a function, so it cannot be called with `()`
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
fault-not-a-collection = { $value } is not a list or other collection, so it has no items
fault-index-outside = the index { $index } is outside { $of }, of length { $length }; the first item has the index 0
fault-index-not-a-number = an index must be a number, not { $value }
fault-unchangeable = { $value } cannot be changed; a list can
fault-unindexable = `[…]` cannot pick this out of { $value }
fault-unpack = { $value } cannot be unpacked into { $count } values; write as many values as there are variables
fault-resized-in-loop = a set or dict cannot change its size while a loop goes through it
fault-bad-key = a list, set or dict cannot be a key; a tuple can
fault-zero-step = the step cannot be 0
fault-division-by-zero = this is a division by zero, which has no answer; check the number after `/` or `%`
fault-no-sign = { $value } is not a number, so it has no sign
fault-cannot-combine = `{ $sign }` cannot combine { $left } and { $right }
fault-unordered = cannot tell which of { $left } and { $right } is larger
fault-in-string = only a string can be in a string, not { $value }
fault-no-member = `{ $of }` has no `{ $name }`
fault-not-a-module = { $value } is not a module, so it holds no variables
fault-nothing-to-bind = { $value } has no `{ $name }`, and no function has that name

## What fault-argument wanted

wanted-board = a board (a square list of rows, each cell 0 or a power of two)
wanted-dict = a dict, or pairs of a key and a value
wanted-direction = a direction (North, East, South or West)
wanted-cell = a cell (x, or a pair of x and y)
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

## Advice

advice-global = to change the global one, write `global { $name }` first
advice-define = check its spelling, or give it a value first; text needs quotes
advice-form = a call looks like `{ $form }`
advice-index = to pick an item, use square brackets, as in `xs[0]`
advice-keyboard = the keyboard may have been set to Korean
advice-no-brackets = drop the brackets, or rename a variable that has taken a function's name
advice-no-end = a block ends where its indentation does, and needs no `{ $name }`
advice-no-library = the game has none of Python's modules, but `random()`, `get_time()`, `abs`, `min` and `max` need no import
advice-none = `measure` gives None where no cactus is, and so does a function with no `return`
advice-task = give the function's name without `()`, as in `spawn_drone(work)`
advice-no-quotes = drop the quotes: `{ $function }({ $name })`
advice-range = to count, use `range`, as in `range({ $count })`
advice-str = `str()` makes a string of a number

## Notes

note-place = { $file }:{ $line }: { $cause }
doubt-shared-line = the real game may refuse a statement after `:` or `;`; give each its own line
doubt-triple-quotes = the real game may refuse triple quotes; write comments with `#`
doubt-string-form = the real game may refuse a string with a prefix, an escaped quote or no `+` between its parts
doubt-number-form = the real game may refuse a number with a letter or `_` in it; write out its digits
doubt-is = the real game may refuse `is`; use `==` or `!=`
doubt-chained-assignment = the real game may refuse `a = b = 0`; assign each on its own line
doubt-power-assignment = the real game refuses `**=`; write `x = x ** y`
doubt-import-as = the real game may refuse `as`; import the name, then assign it
doubt-import-brackets = players' saves suggest that the real game accepts `import(name)`; its own text has only `import name`
doubt-several-globals = the real game refuses several names after one `global`; give each its own line
doubt-late-global = the real game refuses `global` after the name is assigned; move it up
doubt-bare-name = a name alone does nothing, and the real game may refuse it; a call needs its `()`
doubt-unused-value = this line works out a value and then drops it, which the real game may refuse; to change a variable, write `x = 1` or `x += 1`
doubt-constant-condition = the real game refuses a constant as a condition; for `x == a or b`, write `x == a or x == b`
doubt-constant-as-number = the real game refuses to compare an item, entity or unlock with a number; see `num_items`
doubt-repetition = the real game may refuse `*` on a list, tuple or string; build it in a loop
doubt-function-condition = a function without its `()` is not called, and always counts as true, which the real game refuses by default; add the `()`
doubt-no-drone = this is given None in place of a drone, which the real game may refuse; check what `spawn_drone` returned
doubt-shared-list = `+=` changes a list that another variable holds too; the real game may make a new list instead, so use `append`
doubt-default-scope = this default reads a name outside the function; the real game may read the parameter of that name
doubt-enclosing-global = this `global` means the variable of the function around it, unlike in Python; players' saves suggest that the real game does the same
doubt-table-order = this set or dict gained keys after losing some, so the real game may go through it in another order
doubt-text-order = the real game may order these strings differently, by the rules of the player's language
doubt-wide-letter = the real game counts an emoji or other rare letter in this string as two
doubt-text-of-value = the real game may make another string of this value
doubt-dict-cost = comparing these dicts costs 1 tick here; the real game may charge more
