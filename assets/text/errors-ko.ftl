### Errors and notes in Korean, written by a model. Terms follow ko.ftl.
### No particle that changes with the sound before it follows a blank.

## Putting messages together

both-cause-and-advice = { $cause } { $advice }
both-lines =
    { $first }
    { $second }

## Names

name-unknown = 알 수 없는 { $kind }입니다: `{ $typed }`.
name-near = 혹시 `{ $near }` 아닌가요?
name-choices = { $choices } 중에서 고르세요.
name-of-figure = 수치
name-of-language = 언어
name-of-lesson = 수업
name-of-preset = 프리셋
name-of-rules = 규칙
name-of-slide = 이동 방향
name-of-strategy = 전략
name-of-strength = 실력
name-of-video-format = 영상 형식
name-of-view = 보기

## The operating system

system-missing = 파일이나 폴더가 없음
system-denied = 권한 없음
system-is-folder = 파일이 아니라 폴더임
system-not-folder = 경로 중간에 폴더가 아닌 것이 있음
system-exists = 같은 이름이 이미 있음
system-bad-name = 이름이 너무 길거나 올바르지 않음
system-disk-full = 디스크 공간 부족
system-read-only = 읽기 전용 디스크
system-busy = 다른 프로그램이 사용 중
system-other = 시스템 오류 “{ $original }”
system-no-home = 홈 폴더가 없어 아무것도 저장되지 않습니다. TILEFARM_DATA_DIR 환경 변수를 설정하세요.
work-crashed = Tilefarm의 결함 때문에 작업이 중단되었습니다. “{ $original }”

## Files

file-named = { $name }: { $cause }
file-place = { $line }번째 줄 { $column }번째 글자: { $cause }
file-too-large = 파일이 한도인 1 MiB보다 큽니다.
file-encoding = UTF-8도 아니고 바이트 순서 표시(BOM)가 있는 UTF-16도 아닙니다. 파일을 UTF-8로 저장하세요.
file-missing = 그런 파일이 없습니다.
file-is-folder = 파일이 아니라 폴더입니다.
file-unreadable = 읽을 수 없습니다({ $cause }).
file-not-ordinary = 일반 파일이 아님
file-read-only = 읽기 전용 파일
file-no-folder = 폴더가 없음

## Boards and fields

grid-not-text = 텍스트 파일이 아니거나 바이트 순서 표시(BOM)가 없는 UTF-16입니다. UTF-8 형식의 CSV나 일반 텍스트로 저장하세요.
grid-empty = 파일이 비어 있습니다. 숫자가 하나도 없습니다.
grid-not-a-number = `{ $text }` 값은 숫자가 아닙니다.
grid-not-a-number-or-title = `{ $text }` 값은 숫자가 아닙니다. 이 줄이 제목이라면 맨 앞에 # 기호를 붙이세요.
grid-fraction = `{ $text }` 값은 정수가 아닙니다.
grid-negative = `{ $text }` 값은 음수입니다.
grid-crowded-cell = 한 칸에 숫자가 여러 개 있습니다: `{ $text }`. 구분 기호는 한 가지만 쓰세요.
grid-unclosed-list = 이 `[` 괄호가 닫히지 않았습니다.
grid-unopened-list = 이 `]` 괄호에 맞는 여는 괄호가 없습니다.
grid-deep-list = 리스트는 행을 담은 리스트, 즉 두 겹까지만 쓸 수 있습니다.
grid-outside-list = `{ $text }` 부분이 리스트의 행 밖에 있습니다.
grid-short-row = 행이 너무 짧습니다. { $expected }칸이어야 하는데 { $found }칸뿐입니다.
grid-long-row = 행이 너무 깁니다. { $expected }칸이어야 하는데 { $found }칸입니다.
grid-not-a-tile = `{ $text }` 값은 블록이 될 수 없습니다. 블록은 2의 거듭제곱(1, 2, 4, 8 …)이고 빈칸은 0입니다.
grid-tile-too-large = `{ $text }` 값은 블록의 한도(2^30 = { $most })를 넘습니다.
grid-board-side = 한 변이 { $side }칸이면 한도를 벗어납니다. 보드는 1×1부터 { $most }×{ $most }까지입니다.
grid-too-few-rows = 행이 모자랍니다. { $side }×{ $side } 보드에는 { $side }행이 필요한데 { $found }행뿐입니다.
grid-too-many-rows = 행이 너무 많습니다. { $side }×{ $side } 보드는 이 행 앞에서 끝납니다.
grid-flat-count = 한 줄로 쓸 때는 N = { $side } 뒤에 숫자가 { $needed }개 와야 하는데 { $found }개입니다.
grid-size-or-tile = 이 숫자({ $number })가 보드의 크기라면 행이 모자랍니다. 블록이라면 윗줄에 크기를 적으세요.
grid-missing-size = 칸이 비어 있습니다. 밭은 모든 칸에 크기가 있어야 합니다.
grid-size-too-large = `{ $text }` 값은 한도를 넘습니다. 크기는 0부터 { $most }까지입니다.
grid-field-extent = { $width }×{ $height } 크기는 한도를 넘습니다. { $limit }
extent-out-of-range = 밭은 1×1부터 { $most }×{ $most }까지입니다.
extent-malformed = 크기는 8이나 12x5처럼 숫자 하나 또는 가로x세로로 적으세요.

## What the reader decided on the way

note-title = { $line }번째 줄은 제목으로 보고 건너뛰었습니다: `{ $title }`
note-unreadable-title = { $line }번째 줄은 제목으로 보고 건너뛰었습니다.
note-more-titles = { $line }번째 줄부터 제목 줄이 더 있습니다.
note-read-as-size = 첫 숫자({ $number })를 보드의 크기로 읽었습니다.
note-read-as-tile = 첫 숫자({ $number })를 블록으로 읽었습니다.
note-margin = { $side }×{ $side } 보드 둘레의 빈칸은 뺐습니다.
note-empty-cells-skipped = 첫 번째 크기 앞의 빈칸은 건너뛰었습니다.
note-empty-rows-kept = 빈칸뿐인 행 가운데 앞쪽 것은 보드의 일부로 읽었습니다.
note-empty-rows-skipped = 밭 중간의 빈칸뿐인 행은 건너뛰었습니다.

## Share codes

share-newer = 더 새로운 버전의 Tilefarm이 필요합니다.
share-strange-letter = 코드에는 `{ $letter }` 글자가 쓰이지 않습니다.
share-mistyped = 틀리거나 빠지거나 자리가 바뀐 글자가 있습니다.
share-malformed = 한도에 맞는 보드나 밭이 들어 있지 않습니다.
share-unproven = 퍼즐이 이미 풀려 있거나, 풀 수 없거나, 너무 커서 검증할 수 없습니다.

## Scripts: their text

syntax-place =
    { $file } { $line }번째 줄 { $column }번째 글자: { $cause }
    { $excerpt }
syntax-indentation = 이 줄의 들여쓰기가 위의 어느 블록과도 맞지 않습니다. 탭과 공백을 섞어 쓰지 않았나요?
syntax-stray-letter = `{ $letter }` 문자는 여기에 쓸 수 없습니다.
syntax-unclosed-bracket = 이 괄호가 닫히지 않았습니다.
syntax-deep-brackets = 괄호가 한도인 { $limit }겹보다 깊이 중첩되었습니다.
syntax-deep-blocks = 블록이 한도인 { $limit }겹보다 깊이 중첩되었습니다.
syntax-deep-functions = 함수 정의가 한도인 { $limit }겹보다 깊이 중첩되었습니다.
syntax-long-chain = 연산자가 한도인 { $limit }개보다 많습니다.
syntax-too-many-names = 이름이 한도인 { $limit }개보다 많습니다.
syntax-repeated-parameter = `{ $name }` 매개변수가 중복되었거나 global로 선언되었습니다.
syntax-outside-loop = `break`와 `continue`는 반복문 안에서만 쓸 수 있습니다.
syntax-outside-function = `return`은 함수 안에서만 쓸 수 있습니다.
syntax-not-compiled = 컴파일되지 않았습니다.

## Scripts: what Python's parser says

python-expected-token = 여기에 빠진 것이 있습니다: { $token }
python-expected-colon = 여기에 콜론(`:`)이 필요합니다.
python-expected-expression = 여기에 값이나 식이 필요합니다.
python-expected-name = 여기에 이름이 필요합니다. 예약어는 이름으로 쓸 수 없습니다.
python-expected-block = 여기에 들여 쓴 블록이 필요합니다.
python-expected-statement = 문장을 이렇게 시작할 수 없습니다. 괄호의 짝과 들여쓰기를 확인하세요.
python-same-line = 문장은 여기서 끝나야 합니다. 괄호나 연산자, 줄바꿈이 빠지지 않았나요?
python-unassignable = 여기에는 값을 대입할 수 없습니다.
python-unclosed-string = 문자열을 닫는 따옴표가 없습니다.
python-default-order = 기본값이 없는 매개변수는 기본값이 있는 매개변수보다 앞에 와야 합니다.
python-early-end = 문장이 끝나기 전에 파일이 끝났습니다.
python-other = 문법에 맞지 않습니다: “{ $original }”

## Scripts: Python that the game does not have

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
lacks-loop-else = 반복문 뒤의 `else`가 없습니다.
lacks-match = `match` 문이 없습니다. `if`와 `elif`를 쓰세요.
lacks-method = `{ $name }` 메서드가 없습니다. 메서드는 { $methods }뿐입니다.
lacks-named-arguments = 키워드 인자가 없습니다.
lacks-nonlocal = `nonlocal` 문이 없습니다. 값을 리스트에 담으세요.
lacks-operator = `{ $sign }` 연산자가 없습니다.
lacks-slice-assignment = 슬라이스에 대입하는 기능이 없습니다.
lacks-starred-arguments = 별표를 붙인 인자가 없습니다.
lacks-starred-assignment = 별표를 붙인 대입(`*rest`)이 없습니다. 슬라이스를 쓰세요.
lacks-starred-items = 별표를 붙인 인자나 항목이 없습니다.
lacks-starred-parameters = 별표를 붙인 매개변수(`*args`)가 없습니다. 리스트를 넘기세요.
lacks-statement = 이런 문장이 없습니다.
lacks-walrus = `:=` 연산자가 없습니다. 대입은 따로 한 줄에 쓰세요.
lacks-with = `with` 문이 없습니다.

## Scripts: imports

import-limit = 가져온 파일이 한도({ $files }개 또는 { $mib } MiB)를 넘습니다.
import-missing = 스크립트의 폴더에 `{ $name }` 파일이 없습니다.
import-unreadable = `{ $name }` 파일을 가져올 수 없습니다: { $cause }
import-outside-folder = 스크립트와 같은 폴더에 있는 파일만 이름으로 가져올 수 있습니다.
import-all-in-function = `import *` 문은 함수 밖에서만 쓸 수 있습니다.

## Scripts: names without a value

unset-variable = 여기에 값이 없는 변수가 있습니다.
unset-local = `{ $name }` 변수에 값을 대입하기 전에 읽었습니다.
unset-in-this-file = `{ $name }` 이름은 이 파일이 아니라 `{ $module }` 모듈에 정의되어 있습니다.
unset-function = `{ $name }` 함수가 아직 정의되지 않았습니다. `def`가 먼저 실행되어야 합니다.
unset-python-builtin = `{ $name }` 이름이 정의되지 않았습니다. 게임의 언어에는 그런 내장 함수가 없습니다.
unset-name = `{ $name }` 이름이 정의되지 않았습니다.

## Scripts: faults while running

fault-steps = 한도인 { $limit }단계를 실행하고도 끝나지 않았습니다. 무한 루프가 아닌가요?
fault-game-ticks = 한도인 { $limit } 게임 틱이 지나도 끝나지 않았습니다.
fault-output = 출력이 한도({ $mib } MiB)를 넘습니다. 무한 루프가 아닌가요?
fault-memory = 스크립트가 메모리를 한도({ $mib } MiB)보다 많이 씁니다.
fault-too-long = 컬렉션이나 문자열의 길이가 한도({ $limit })를 넘게 됩니다.
fault-too-deep = 컬렉션이 자기 자신을 담고 있거나 한도인 { $limit }겹보다 깊이 중첩되었습니다.
fault-call-depth = 호출이 한도인 { $limit }겹보다 깊어졌습니다. 끝나지 않는 재귀가 아닌가요?
fault-not-a-function = { $value } 값은 함수가 아닙니다. 같은 이름의 변수를 만들지 않았나요?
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
fault-not-a-collection = { $value } 값은 컬렉션이 아닙니다.
fault-index-outside = { $index }번 인덱스는 범위를 벗어납니다. { $of }의 길이는 { $length }입니다.
fault-index-not-a-number = 인덱스는 숫자여야 하는데 { $value }입니다.
fault-unchangeable = { $value } 값은 바꿀 수 없습니다. 바꾸려면 리스트를 쓰세요.
fault-unindexable = { $value } 값에는 이런 인덱스나 슬라이스를 쓸 수 없습니다.
fault-unpack = { $value } 값은 { $count }개로 나누어 대입할 수 없습니다.
fault-resized-in-loop = 반복문이 도는 동안에는 그 집합이나 딕셔너리의 크기를 바꿀 수 없습니다.
fault-bad-key = 리스트, 집합, 딕셔너리는 키가 될 수 없습니다. 튜플을 쓰세요.
fault-zero-step = 간격은 0일 수 없습니다.
fault-division-by-zero = 0으로 나눌 수 없습니다.
fault-no-sign = { $value } 값은 숫자가 아니어서 부호를 붙일 수 없습니다.
fault-cannot-combine = { $left } 값과 { $right } 값에는 `{ $sign }` 연산을 할 수 없습니다.
fault-unordered = { $left } 값과 { $right } 값은 크기를 비교할 수 없습니다.
fault-in-string = 문자열 안에서는 문자열만 찾을 수 있는데 { $value } 값을 찾으려 했습니다.
fault-no-member = `{ $of }`에는 `{ $name }` 항목이 없습니다.
fault-not-a-module = { $value } 값은 모듈이 아니어서 `.` 뒤에는 호출만 올 수 있습니다.
fault-result-gone = 그 드론의 결과는 남아 있지 않습니다. 드론이 치워졌거나 끝난 지 오래되었습니다.
fault-run-within-run = 실행 중에는 `{ $function }` 함수로 다른 실행을 시작할 수 없습니다. { $file } 파일을 직접 실행하세요.
fault-item-amount = `use_item` 함수의 수량은 1 이상이어야 합니다.
fault-dinosaurs = `{ $hat }` 모자는 공룡 게임을 시작하는데, 이 농장에는 선인장만 있습니다.
fault-other-crop = `{ $crop }` 작물은 심을 수 없습니다. 이 농장에는 선인장만 있습니다.
fault-mazes = `{ $item }` 아이템은 미로를 만드는데, 이 농장에는 선인장만 있습니다.

## Scripts: what fault-argument wanted. Each carries its own particle.

wanted-dict = 딕셔너리가
wanted-direction = 방향(North, East, South, West)이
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

## Scripts: advice

advice-call = 함수를 호출하려면 `()` 괄호를 붙이세요.
advice-global = 전역 변수를 바꾸려면 먼저 `global { $name }` 문을 쓰세요.
advice-measure = `measure`는 선인장이 없는 칸에서 None을 반환합니다.
advice-no-quotes = 따옴표를 빼세요: `{ $function }({ $name })`
advice-range = 횟수를 세려면 `range`를 쓰세요.
advice-str = `str()` 함수로 숫자를 문자열로 바꿀 수 있습니다.

## Scenes

scene-too-large = 스크립트까지 모두 풀어 쓰면 단계들이 한도({ $mib } MiB)를 넘습니다. 장면을 여러 파일로 나누세요.
scene-version = 읽을 수 있는 version 값은 { $version }입니다. 그 뒤의 버전에는 더 새로운 Tilefarm이 필요합니다.
scene-no-steps = [[step]] 단계가 하나 이상 있어야 합니다.
scene-two-subjects = { $keys }, { $last } 중 하나만 쓸 수 있습니다.
scene-no-subject = 보여 줄 것이 없습니다. { $keys }, heading 중 하나를 쓰세요.
scene-caption-and-question = caption과 question은 함께 쓸 수 없습니다.
scene-not-a-phrase = 문자열 하나, 또는 언어마다 하나씩 적으세요: {"{"} en = "…", ko = "…" {"}"}
scene-not-a-number-or-text = 정수나 문자열이어야 합니다.
scene-moment = 틱 수나 이동 횟수, 또는 { $others }"start", "here", "end" 중 하나여야 합니다.
scene-range = { $least }부터 { $most }까지의 값이어야 합니다.
scene-seed = 0 이상의 정수여야 합니다.
scene-in-rows = 여기에 적은 행의 { $cause }
scene-key-of-other-kind = { $owner }에 쓰는 키인데 이 단계가 보여 주는 것은 { $shown }입니다.
scene-kind-board = 보드
scene-kind-field = 밭
scene-side = 보드 한 변의 길이를 1부터 { $most }까지로 적으세요.
scene-line = 1~{ $most }칸을 공백으로 띄어 적으세요.
scene-preset = preset은 size와 함께 씁니다. 직접 적은 field에는 쓸 수 없습니다.
scene-strategies = 전략은 1~{ $most }개여야 합니다.
scene-one-row = bars와 weave는 한 줄짜리 밭만 보여 줍니다.
scene-rules = rules는 스크립트 하나를 field나 code로 보여 줄 때만 쓸 수 있습니다.
scene-figure-without-subject = `{ $name }` 수치를 쓰려면 보드나 정렬할 밭이 있어야 합니다.
scene-growth = growth는 가로를 두 배로 늘리므로 가로가 { $most } 이하여야 합니다.
scene-lane = `{ $lane }` 레인이 없습니다. 이 단계의 레인은 { $lanes }입니다.
scene-unsaved-script = 먼저 { $name } 파일을 저장하세요. import가 있는 스크립트는 파일에서 읽습니다.

## Scenes: what the TOML parser says

toml-unknown-key = 알 수 없는 키입니다: `{ $key }`. 쓸 수 있는 키는 { $choices }입니다.
toml-unknown-value = 알 수 없는 값입니다: `{ $value }`. 쓸 수 있는 값은 { $choices }입니다.
toml-missing-key = `{ $key }` 키가 빠졌습니다.
toml-repeated-key = 같은 키가 두 번 나옵니다.
toml-expected-text = 따옴표로 감싼 문자열이어야 합니다.
toml-expected-count = 따옴표 없이 적은 정수여야 합니다.
toml-expected-number = 따옴표 없이 적은 숫자여야 합니다.
toml-expected-truth = true 또는 false여야 합니다.
toml-expected-list = 대괄호로 감싼 목록이어야 합니다. 단계는 [[step]]처럼 적습니다.
toml-expected-table = 키와 값을 담은 테이블이어야 합니다.
toml-expected-value = 값이 빠졌거나 잘못되었습니다. 문자열은 따옴표로 감싸세요.
toml-expected-equals = 키 뒤에 `=` 기호와 값이 와야 합니다.
toml-expected-comma = 항목 사이에 쉼표가 필요합니다.
toml-expected-line-end = 줄은 여기서 끝나야 합니다.
toml-unclosed-string = 문자열을 닫는 따옴표가 없습니다.
toml-unclosed-bracket = 괄호가 닫히지 않았습니다.
toml-escape = `\` 뒤에 올 수 없는 글자입니다. 경로는 작은따옴표로 감싸세요.
toml-other = TOML 형식에 맞지 않습니다: “{ $original }”

## Recording

video-no-extension = `{ $path }` 이름으로는 형식을 알 수 없습니다. 끝에 .mp4, .webm, .gif, .png 중 하나를 붙이거나, 프레임을 따로 저장하려면 / 기호를 붙이세요.
video-not-a-resolution = `{ $text }` 값은 해상도가 아닙니다. 1920x1080처럼 가로x세로로 적으세요.
video-resolution-limit = { $resolution } 해상도는 한도를 벗어납니다. 영상은 가로세로 방향에 상관없이 { $least }×{ $least }부터 { $most }까지입니다.
video-rate-limit = `{ $text }` 값은 한도를 벗어납니다. 초당 프레임 수는 1부터 { $most }까지의 정수입니다.
video-unwritable = `{ $path }`에 쓸 수 없습니다({ $cause }). { $remedy }
video-unfinished = `{ $path }` 파일을 끝까지 쓰지 못했습니다({ $cause }). { $remedy }
video-free-space = 공간을 비우거나 다른 디스크를 고르세요.
video-make-folder = 폴더를 먼저 만들거나 다른 폴더를 고르세요.
video-choose-writable = 쓰기 권한이 있는 곳을 고르세요.
video-choose-another = 다른 경로를 고르세요.
video-no-ffmpeg = MP4와 WebM에 필요한 ffmpeg를 실행할 수 없습니다({ $cause }). ffmpeg를 설치하세요(`apt install ffmpeg`, `brew install ffmpeg` 또는 `winget install ffmpeg`). { video-without-ffmpeg }
video-no-encoder = 이 ffmpeg에는 `{ $encoder }` 인코더가 없습니다. ffmpeg 전체 빌드를 설치하세요. { video-without-ffmpeg }
video-without-ffmpeg = .gif, .png, 프레임 폴더는 설치 없이도 녹화할 수 있습니다.
video-ffmpeg-failed = ffmpeg가 실패했습니다({ $cause }).
video-ffmpeg-ended-early = 마지막 프레임 전에 종료됨
video-frame-size = { $found }바이트짜리 프레임은 { $resolution } RGBA 화면이 아닙니다.
video-no-frames = 녹화할 프레임이 없습니다.
video-encoder-stopped = 인코더가 멈췄습니다.
video-cannot-start = 녹화를 시작할 수 없습니다({ $cause }).
video-endless = 스크립트가 { $actions }번 행동하고도 끝나지 않았습니다. 일부만 녹화하려면 장면에 `to` 키를 쓰세요.
video-no-adapter = 그래픽 어댑터를 찾지 못했습니다. 그래픽 카드의 Vulkan 드라이버나 소프트웨어 드라이버를 설치하세요. Debian과 Ubuntu에서는 libvulkan1과 mesa-vulkan-drivers 패키지입니다.
video-adapter-lost = 그래픽 어댑터가 응답하지 않습니다.
video-cancelled = 취소했습니다. 파일은 만들지 않았습니다.
