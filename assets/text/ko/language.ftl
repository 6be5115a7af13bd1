### Errors and notes about the drone's language. The Korean is written by a model.

## Their text

syntax-place =
    { $file } { $line }번째 줄 { $column }번째 글자: { $cause }
    { $excerpt }
syntax-deep-brackets = 괄호가 한도인 { $limit }겹보다 깊이 중첩되었습니다.
syntax-deep-blocks = 블록이 한도인 { $limit }겹보다 깊이 중첩되었습니다.
syntax-deep-functions = 함수 정의가 한도인 { $limit }겹보다 깊이 중첩되었습니다.
syntax-long-chain = 연산자가 한도인 { $limit }개보다 많습니다.
syntax-too-many-names = 이름이 한도인 { $limit }개보다 많습니다.
syntax-global-parameter = `{ $name }` 매개변수는 global로 선언할 수 없습니다.
syntax-outside-loop = `break`와 `continue`는 반복문 안에서만 쓸 수 있습니다.
syntax-outside-function = `return`은 함수 안에서만 쓸 수 있습니다.
syntax-not-compiled = 컴파일되지 않았습니다.

## Slips that keep a script from being read. Each names its cause and its mend.

syntax-empty-block = 이 `:` 뒤에 아무것도 없습니다. 할 일을 다음 줄에 들여 쓰세요. 할 일이 없으면 `pass`를 쓰세요.
syntax-not-indented = 윗줄이 `:`으로 끝나므로 이 줄은 더 들여 써야 합니다. 줄 맨 앞에서 Tab을 누르거나, 이 줄 위에 `pass`를 들여 쓰세요.
syntax-over-indented = 이 줄은 너무 많이 들여 썼습니다. 윗줄과 맞추세요. `:` 다음 줄만 더 들여 씁니다.
syntax-indented-first = 코드의 첫 줄은 들여 쓰지 않습니다. 줄 앞의 빈칸을 지우세요.
syntax-unaligned = 이 줄의 들여쓰기가 위의 어느 블록과도 맞지 않습니다. 함께 묶일 줄과 정확히 같은 자리에서 시작하세요.
syntax-mixed-indentation = 이 줄과 윗줄의 들여쓰기에 탭과 공백이 섞여 있습니다. 모든 줄을 한 가지로 들여 쓰세요.

syntax-lookalike = `{ $letter }` 문자는 코드에 쓸 수 없는 특수 문자입니다. 영문 자판으로 `{ $plain }` 문자를 입력하세요.
syntax-invisible = 여기에 보이지 않는 문자({ $code })가 있습니다. 지우고, 빈칸이 필요하면 보통 공백을 넣으세요.
syntax-stray-letter = `{ $letter }` 문자는 여기에 쓸 수 없습니다. 지우거나, 글자 그대로 쓰려면 따옴표로 감싸세요.
syntax-unclosed-text = 이 글에는 닫는 따옴표가 없습니다. 글의 양쪽 끝에 똑같이 `{ $quote }` 기호를 쓰세요.
syntax-unclosed-bracket = 이 `{ $open }` 괄호가 닫히지 않았습니다. `{ $close }` 괄호를 넣으세요.
syntax-unopened-bracket = 이 `{ $found }` 괄호에는 짝이 없습니다. 지우거나 여는 괄호를 넣으세요.
syntax-wrong-bracket = 앞에서 연 `{ $open }` 괄호는 `{ $found }` 괄호로 닫을 수 없습니다. `{ $close }` 괄호로 닫으세요.

syntax-comment = 여기서는 `{ $sign }` 기호로 주석을 쓸 수 없습니다. 대신 `#` 기호를 쓰세요.
syntax-wrong-word = 게임의 언어에는 `{ $wrong }` 표현이 없습니다. `{ $right }`처럼 고쳐 쓰세요.
syntax-step = 게임의 언어에는 `{ $sign }{ $sign }` 연산자가 없습니다. `x { $sign }= 1`처럼 쓰세요.
syntax-equals = `=` 하나는 변수에 값을 넣는 기호입니다. 두 값이 같은지 비교하려면 `==`를 쓰세요.
syntax-misplaced-update = `{ $sign }` 기호는 변수 하나에만, 따로 한 줄에 씁니다.
syntax-unassignable = 값은 변수에만 넣을 수 있습니다. `size = 3`처럼 `=` 왼쪽에 변수 이름을 쓰세요. 비교하려면 `==`를 쓰세요.

syntax-no-colon = 여기에 콜론(`:`)이 필요합니다. `{ $keyword }` 줄은 콜론으로 끝납니다.
syntax-stray-colon = `if`, `elif`, `else`, `while`, `for`, `def`로 시작하는 줄만 콜론(`:`)으로 끝납니다. 콜론을 지우거나 줄 앞에 그 단어를 쓰세요.
syntax-braces = 블록에는 중괄호를 쓰지 않습니다. 이 줄을 콜론(`:`)으로 끝내고, 딸린 줄을 들여 쓰세요.
syntax-no-condition = `{ $keyword }` 뒤에는 조건이 필요합니다. `{ $keyword } measure() > 3:`처럼 쓰세요.
syntax-half-comparison = `{ $keyword }` 양쪽에 비교를 온전히 써야 합니다. `x > 1 { $keyword } x < 5`처럼 쓰세요.
syntax-else-condition = `else`에는 조건을 붙이지 않습니다. `else:`만 쓰거나, 조건이 필요하면 `elif`를 쓰세요.
syntax-lone-else = 이 `{ $keyword }` 줄과 짝이 되는 `if`가 없습니다. `if`와 같은 자리에서 시작하고, 그 사이의 줄은 모두 들여 쓰고, `else`는 맨 끝에 두세요.
syntax-for = `for` 뒤에는 이름, `in`, 반복할 대상이 차례로 옵니다. `for i in range(5):`처럼 쓰세요.
syntax-repeat = 게임의 언어에는 `{ $word }` 문이 없습니다. 반복하려면 `for i in range(3):`이나 `while True:`처럼 쓰세요.
syntax-def = `def` 뒤에는 띄어쓰기 없는 이름과 괄호가 필요합니다. `def sort_row():`처럼 쓰세요.
syntax-default-order = 기본값이 있는 이름은 맨 뒤에 와야 합니다. `def f(a, b=1):`처럼 쓰세요.

syntax-capitals = `{ $word }` 단어는 소문자로 써야 합니다. `{ $keyword }`처럼 고쳐 쓰세요.
syntax-declaration = 변수 앞에 `{ $word }` 같은 말은 필요 없습니다. `{ $name } = …`처럼만 쓰세요.
syntax-keyword-as-name = `{ $keyword }` 단어는 언어가 쓰는 말이어서 이름이 될 수 없습니다. 다른 이름을 고르세요.
syntax-digit-first = 이름은 숫자로 시작할 수 없습니다. 글자로 시작하세요. 곱하려면 `{ $left } * { $right }`처럼 쓰세요.
syntax-spaced-name = 이름에는 띄어쓰기를 할 수 없습니다. `{ $left }_{ $right }`처럼 쓰세요.

syntax-uncalled = `{ $name }` 함수에는 소괄호가 필요합니다. `{ $name }({ $argument })`처럼 쓰세요.
syntax-same-line = 명령은 한 줄에 하나씩 씁니다. `{ $right }` 앞에서 줄을 바꾸세요. 설명이라면 그 앞에 `#` 기호를 쓰세요.
syntax-no-comma = `{ $left }`, `{ $right }` 사이에 빠진 것이 있습니다. 쉼표나 `+` 같은 기호를 넣거나, 글이라면 따옴표로 감싸세요.
syntax-side-by-side = `{ $left }`, `{ $right }` 사이에 빠진 것이 있습니다. `=`나 `+` 같은 기호를 넣거나, 설명이라면 앞에 `#` 기호를 쓰세요.
syntax-no-value = `{ $after }` 뒤에 값이 빠졌습니다. 같은 줄에 숫자나 이름을 쓰세요.
syntax-no-name = `{ $after }` 뒤에 이름이 필요합니다. 따옴표 없이 쓰세요.
syntax-misplaced = `{ $word }` 부분은 여기에 올 수 없습니다. 지우거나, 바로 앞에 빠진 것이 없는지 살펴보세요.
syntax-bad-start = 줄을 `{ $word }` 부분으로 시작할 수 없습니다. 명령이나 변수 이름으로 시작하거나 윗줄에 이어 쓰세요.
syntax-unfinished = 이 줄은 쓰다 만 채로 끝납니다. 마저 쓰거나 지우세요.

## Python that the game does not have

lacks-feature = 게임의 언어에는 { $feature }
lacks-assert = `assert` 문이 없습니다.
lacks-async = `async`와 `await`가 없습니다. `spawn_drone`을 살펴보세요.
lacks-bitwise = 비트 연산자가 없습니다.
lacks-classes = 클래스가 없습니다. 데이터는 딕셔너리에 담으세요.
lacks-comprehensions = 컴프리헨션이 없습니다. `for` 문으로 컬렉션을 채우세요.
lacks-conditional = 조건 표현식이 없습니다. `if` 문을 쓰세요.
lacks-decorators = 데코레이터가 없습니다.
lacks-del = `del` 문이 없습니다. `pop`이나 `remove`를 쓰세요.
lacks-exceptions = 예외 처리(`try`, `raise`)가 없습니다.
lacks-expression = 이런 식이 없습니다.
lacks-f-strings = f-문자열이 없습니다. `+`와 `str()`로 이어 붙이세요.
lacks-generators = 제너레이터(`yield`)가 없습니다. 리스트를 반환하세요.
lacks-int = `int` 함수가 없습니다. 내림은 `x // 1`로 합니다.
lacks-is = `is` 연산자가 없습니다. `==` 또는 `!=` 연산자를 쓰세요.
lacks-lambdas = 람다가 없습니다. `def`로 함수를 정의하세요.
lacks-loop-else = 반복문 뒤의 `else`가 없습니다. 짝이 되는 `if`와 들여쓰기를 맞추세요.
lacks-match = `match` 문이 없습니다. `if`와 `elif`를 쓰세요.
lacks-method = `{ $name }` 메서드가 없습니다. 메서드는 { $methods }뿐입니다.
lacks-named-arguments = 키워드 인자가 없습니다. 값만 순서대로 넘기고, 비교할 때는 `==`를 쓰세요.
lacks-nonlocal = `nonlocal` 문이 없습니다. 값을 리스트에 담으세요.
lacks-operator = `{ $sign }` 연산자가 없습니다.
lacks-operator-for = `{ $sign }` 연산자가 없습니다. `{ $right }` 연산자를 쓰세요.
lacks-power-sign = `^` 연산자가 없습니다. 거듭제곱은 `**`로 씁니다.
lacks-slice-assignment = 슬라이스에 대입하는 기능이 없습니다.
lacks-starred-arguments = 별표를 붙인 인자가 없습니다.
lacks-starred-assignment = 별표를 붙인 대입(`*rest`)이 없습니다. 슬라이스를 쓰세요.
lacks-starred-items = 별표를 붙인 인자나 항목이 없습니다.
lacks-starred-parameters = 별표를 붙인 매개변수(`*args`)가 없습니다. 리스트를 넘기세요.
lacks-statement = 이런 문장이 없습니다.
lacks-walrus = `:=` 연산자가 없습니다. 대입은 따로 한 줄에 쓰세요.
lacks-with = `with` 문이 없습니다.

## Imports

import-limit = 가져온 파일이 한도({ $files }개 또는 { $mib } MiB)를 넘습니다.
import-missing = 스크립트의 폴더에 `{ $name }` 파일이 없습니다.
import-unreadable = `{ $name }` 파일을 가져올 수 없습니다: { $cause }
import-outside-folder = 스크립트와 같은 폴더에 있는 파일만, `.py`를 뺀 이름으로 가져올 수 있습니다.
import-all-in-function = `import *` 문은 함수 밖에서만 쓸 수 있습니다.

## Names without a value

unset-variable = 여기에 값이 없는 변수가 있습니다.
unset-local = `{ $name }` 변수에 값을 넣기 전에 사용했습니다.
unset-in-this-file = `{ $name }` 이름은 이 파일이 아니라 `{ $module }` 모듈에 정의되어 있습니다. 먼저 `from { $module } import { $name }` 문을 쓰세요.
unset-function = `{ $name }` 함수가 아직 정의되지 않았습니다. `def`가 먼저 실행되도록 이 줄보다 위로 옮기세요.
unset-python-builtin = `{ $name }` 이름이 정의되지 않았습니다. 게임의 언어에는 그런 내장 함수가 없습니다.
unset-name = `{ $name }` 이름이 정의되지 않았습니다.

## Faults while running

fault-steps = 한도인 { $limit }단계를 실행하고도 끝나지 않았습니다. 무한 루프가 아닌가요?
fault-too-long = 컬렉션이나 문자열의 길이가 한도({ $limit })를 넘게 됩니다.
fault-too-deep = 컬렉션이 자기 자신을 담고 있거나 한도인 { $limit }겹보다 깊이 중첩되었습니다.
fault-call-depth = 호출이 한도인 { $limit }겹보다 깊어졌습니다. 끝나지 않는 재귀가 아닌가요?
fault-not-a-function = { $value } 값은 함수가 아니어서 `()` 괄호로 호출할 수 없습니다.
fault-not-called = `{ $name }` 함수를 호출하려면 `{ $name }()`처럼 괄호를 붙이세요.
fault-arity = `{ $name }` 함수는 { $takes } { $given }개를 넘겼습니다.
fault-takes-none = 인자를 받지 않는데
fault-takes-one = 인자를 1개 받는데
fault-takes-exactly = 인자를 { $count }개 받는데
fault-takes-at-least = 인자를 { $least }개 이상 받는데
fault-takes-between = 인자를 { $least }~{ $most }개 받는데
fault-argument = `{ $function }` 함수에는 { $wanted } 필요한데 { $given } 값을 넘겼습니다.
fault-no-items = `{ $function }` 함수에는 항목이 하나 이상 필요합니다.
fault-empty-pop = 빈 리스트에서는 꺼낼 것이 없습니다.
fault-not-in-list = 리스트에 { $value } 값이 없습니다.
fault-not-in-set = 집합에 { $value } 값이 없습니다.
fault-not-in-dict = 딕셔너리에 { $key } 키가 없습니다.
fault-not-a-collection = { $value } 값은 리스트 같은 컬렉션이 아니어서 항목이 없습니다.
fault-index-outside = { $index }번 인덱스는 범위를 벗어납니다. { $of }의 길이는 { $length }입니다. 첫 항목은 0번입니다.
fault-index-not-a-number = 인덱스는 숫자여야 하는데 { $value }입니다.
fault-unchangeable = { $value } 값은 바꿀 수 없습니다. 바꾸려면 리스트를 쓰세요.
fault-unindexable = { $value } 값에서는 `[…]`로 이렇게 꺼낼 수 없습니다.
fault-unpack = { $value } 값은 { $count }개로 나누어 대입할 수 없습니다. 변수와 값의 개수를 맞추세요.
fault-resized-in-loop = 반복문이 도는 동안에는 그 집합이나 딕셔너리의 크기를 바꿀 수 없습니다.
fault-bad-key = 리스트, 집합, 딕셔너리는 키가 될 수 없습니다. 튜플을 쓰세요.
fault-zero-step = 간격은 0일 수 없습니다.
fault-division-by-zero = 0으로 나눌 수 없습니다. `/`나 `%` 뒤의 수를 확인하세요.
fault-no-sign = { $value } 값은 숫자가 아니어서 부호를 붙일 수 없습니다.
fault-cannot-combine = { $left } 값과 { $right } 값에는 `{ $sign }` 연산을 할 수 없습니다.
fault-unordered = { $left } 값과 { $right } 값은 크기를 비교할 수 없습니다.
fault-in-string = 문자열 안에서는 문자열만 찾을 수 있는데 { $value } 값을 찾으려 했습니다.
fault-no-member = `{ $of }`에는 `{ $name }` 항목이 없습니다.
fault-not-a-module = { $value } 값은 모듈이 아니므로 변수를 담을 수 없습니다.
fault-nothing-to-bind = { $value } 값에는 `{ $name }` 항목이 없고, 그런 이름의 함수도 없습니다.

## What fault-argument wanted. Each carries its own particle.

wanted-board = 보드(칸마다 0이나 2의 거듭제곱이 든, 정사각형을 이루는 줄의 리스트)가
wanted-dict = 딕셔너리나 키와 값의 쌍들이
wanted-direction = 방향(North, East, South, West)이
wanted-cell = 칸(x, 또는 x와 y의 쌍)이
wanted-drone = `spawn_drone`이 반환한 드론이
wanted-entity = Entities.Cactus 같은 개체가
wanted-entity-or-unlock = 개체나 해금 항목이
wanted-function = `def`로 만든 함수가
wanted-hat = 모자가
wanted-item = Items.Cactus 같은 아이템이
wanted-list = 리스트가
wanted-list-or-dict = 리스트나 딕셔너리가
wanted-list-or-set = 리스트나 집합이
wanted-number = 숫자가
wanted-set = 집합이
wanted-unlock = 해금 항목이
wanted-unlock-or-item = 해금 항목이나 아이템이

## Advice

advice-global = 전역 변수를 바꾸려면 먼저 `global { $name }` 문을 쓰세요.
advice-define = 철자를 확인하거나 먼저 값을 넣으세요. 글자 그대로 쓰려면 따옴표로 감싸세요.
advice-form = `{ $form }` 꼴로 호출하세요.
advice-index = 항목을 꺼내려면 `xs[0]`처럼 대괄호를 쓰세요.
advice-keyboard = 한/영 키를 눌러 영문으로 다시 입력하세요.
advice-no-brackets = 괄호를 빼거나, 함수와 이름이 같은 변수가 있다면 그 이름을 바꾸세요.
advice-no-end = 블록은 들여쓰기가 끝나는 곳에서 끝나므로 `{ $name }` 같은 말은 필요 없습니다.
advice-no-library = 게임에는 파이썬의 모듈이 없습니다. `random()`, `get_time()`, `abs`, `min`, `max`는 가져오지 않고도 쓸 수 있습니다.
advice-none = `measure`는 선인장이 없는 칸에서 None을 반환합니다. `return`이 없는 함수도 그렇습니다.
advice-task = `spawn_drone(work)`처럼 `()` 없이 함수의 이름만 넘기세요.
advice-no-quotes = 따옴표를 빼세요: `{ $function }({ $name })`
advice-range = 횟수를 세려면 `range({ $count })`처럼 쓰세요.
advice-str = `str()` 함수로 숫자를 문자열로 바꿀 수 있습니다.

## Notes

note-place = { $file } { $line }번째 줄: { $cause }
doubt-shared-line = 실제 게임은 `:`이나 `;` 뒤에 이어 쓴 문장을 거부할 수 있습니다. 문장마다 줄을 바꾸세요.
doubt-triple-quotes = 실제 게임은 삼중 따옴표를 거부할 수 있습니다. 주석은 `#`으로 쓰세요.
doubt-string-form = 실제 게임은 접두사나 이스케이프한 따옴표가 있는 문자열, `+` 없이 이어 쓴 문자열을 거부할 수 있습니다.
doubt-number-form = 실제 게임은 글자나 `_`가 든 숫자를 거부할 수 있습니다. 숫자만으로 풀어 쓰세요.
doubt-is = 실제 게임은 `is`를 거부할 수 있습니다. `==` 또는 `!=` 연산자를 쓰세요.
doubt-chained-assignment = 실제 게임은 `a = b = 0` 같은 대입을 거부할 수 있습니다. 한 줄에 하나씩 대입하세요.
doubt-power-assignment = 실제 게임은 `**=`를 거부합니다. `x = x ** y`로 쓰세요.
doubt-import-as = 실제 게임은 `as`를 거부할 수 있습니다. 원래 이름으로 가져온 뒤 대입하세요.
doubt-import-brackets = 플레이어들의 저장 파일로 보아 실제 게임도 `import(이름)`을 받아들이는 듯하지만, 게임의 설명에는 `import 이름`만 있습니다.
doubt-several-globals = 실제 게임은 `global` 하나에 이름을 여럿 쓰면 거부합니다. 이름마다 줄을 바꾸세요.
doubt-late-global = 실제 게임은 이름에 대입한 뒤에 오는 `global`을 거부합니다. 위로 옮기세요.
doubt-bare-name = 이름만 쓴 줄은 아무 일도 하지 않으며 실제 게임이 거부할 수 있습니다. 함수를 호출하려면 `()` 괄호를 붙이세요.
doubt-unused-value = 이 줄은 값을 계산하고 그냥 버리므로 실제 게임이 거부할 수 있습니다. 변수를 바꾸려면 `x = 1`이나 `x += 1`처럼 쓰세요.
doubt-constant-condition = 실제 게임은 상수를 조건으로 쓰면 거부합니다. `x == a or b`는 `x == a or x == b`로 쓰세요.
doubt-constant-as-number = 실제 게임은 아이템, 개체, 해금 항목을 숫자와 비교하면 거부합니다. `num_items`를 살펴보세요.
doubt-repetition = 실제 게임은 리스트, 튜플, 문자열에 쓴 `*`를 거부할 수 있습니다. 반복문으로 만드세요.
doubt-function-condition = `()` 괄호가 없는 함수는 호출되지 않고 언제나 참으로 칩니다. 실제 게임은 기본 설정에서 이를 거부하니 `()` 괄호를 붙이세요.
doubt-no-drone = 드론 대신 None을 받았습니다. 실제 게임은 이를 거부할 수 있으니 `spawn_drone`의 반환값을 확인하세요.
doubt-shared-list = `+=`가 다른 변수도 가리키는 리스트를 바꿉니다. 실제 게임은 새 리스트를 만들 수도 있으니 `append`를 쓰세요.
doubt-default-scope = 이 기본값은 함수 바깥의 이름을 읽습니다. 실제 게임은 같은 이름의 매개변수를 읽을 수도 있습니다.
doubt-enclosing-global = 이 `global`은 파이썬과 달리 바깥 함수의 변수를 가리킵니다. 플레이어들의 저장 파일로 보아 실제 게임도 그런 듯합니다.
doubt-table-order = 이 집합이나 딕셔너리는 키를 지운 뒤에 새 키를 넣었으므로 실제 게임에서는 순서가 다를 수 있습니다.
doubt-text-order = 실제 게임은 플레이어의 언어 규칙에 따라 이 문자열들의 순서를 다르게 정할 수 있습니다.
doubt-wide-letter = 실제 게임은 이 문자열에 든 이모지나 드문 글자를 두 글자로 셉니다.
doubt-text-of-value = 실제 게임은 이 값을 다른 문자열로 바꿀 수 있습니다.
doubt-dict-cost = 여기서는 이 딕셔너리들의 비교에 1틱이 들지만 실제 게임에서는 더 들 수 있습니다.
