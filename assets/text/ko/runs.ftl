### Errors and notes about a script's run: its start, its limits and its farm. The Korean is written by a model.

fault-game-ticks = 한도인 { $limit } 게임 틱이 지나도 끝나지 않았습니다.
fault-output = 출력이 한도({ $mib } MiB)를 넘습니다. 무한 루프가 아닌가요?
fault-memory = 스크립트가 메모리를 한도({ $mib } MiB)보다 많이 씁니다.
fault-result-gone = 그 드론의 결과는 남아 있지 않습니다. 드론이 치워졌거나 끝난 지 오래되었습니다.
fault-item-amount = `use_item` 함수의 수량은 1 이상이어야 합니다.
fault-needs-crane = `{ $function }` 함수는 크레인용인데 드론이 실행하고 있습니다. 크레인을 고르거나 --reach anywhere를 붙이세요.
fault-needs-drone = `{ $function }` 함수는 드론용인데 크레인이 실행하고 있습니다. 크레인에는 `compare`와 `exchange`가 있습니다.
fault-no-such-cell = 밭에 { $given } 칸은 없습니다. x는 0부터 { $east }까지, y는 0부터 { $north }까지입니다.
fault-dinosaurs = `{ $hat }` 모자는 공룡 게임을 시작하는데, 이 농장에는 선인장만 있습니다.
fault-other-crop = `{ $crop }` 작물은 심을 수 없습니다. 이 농장에는 선인장만 있습니다.
fault-underground = `{ $name }` 기능은 실제 게임의 지하에서 쓰는 것인데, 이 농장에는 선인장만 있습니다.

## Advice

advice-start-with = 선인장 코드만 실행하려면 그 함수가 정의된 파일을 열고 `--call` 옵션(창에서는 “시작 함수”)으로 함수를 고르세요.

## The start

start-bad-setting = `{ $text }` 설정은 형식이 틀렸습니다. `size=8`처럼 이름=값으로 적으세요.
start-bad-value = `{ $text }` 값은 리터럴이 아닙니다. 8, True, North, Items.Hay, [1, 2]나 따옴표로 감싼 "text"처럼 적으세요.
start-bad-call = `{ $text }` 값은 `farm` 같은 함수 이름도, `farm(8)` 같은 호출도 아닙니다.
start-no-function = `{ $file }` 파일에는 `{ $name }` 함수가 없습니다.
start-choices = 정의된 함수: { $functions }
start-wrong-arguments = `{ $function }` 함수는 인자 { $given }개로 호출할 수 없습니다. 이름 뒤의 괄호 안에 인자를 적으세요.
start-only-defines = `{ $file }` 파일은 함수를 정의하기만 합니다. `--call` 옵션(창에서는 “시작 함수”)으로 하나를 고르세요: { $functions }
start-never-calls = `{ $file }` 파일은 함수를 정의하기만 합니다. 그중 하나를 호출하는 줄을 추가하세요: { $functions }
start-unused-setting = `{ $name }` 값을 정했지만 이 파일은 그 이름을 쓰지 않습니다.
start-lost-setting = 이 줄이 `{ $name }` 변수에 다시 대입하므로 미리 정한 값은 사라집니다.

## A folder

folder-nothing = 이 폴더에는 실행할 수 있는 스크립트가 없습니다.
folder-left-out = 폴더가 커서 나머지 파일 { $count }개는 살펴보지 않았습니다.
folder-starts = { $rules } 규칙으로 { $file } 파일을 실행합니다.
folder-sorts = 이미 심어 놓은 밭을 정렬합니다.
folder-defines = 정의된 함수: { $functions }

## Grading a class

download-empty = 비어 있습니다.
download-no-program = 실행할 프로그램이 없고 다음 파일만 있습니다: { $names }
download-not-a-zip = zip 파일이 아니거나 손상되었습니다.
download-not-a-file = 일반 파일이 아닙니다.
download-password = 암호가 걸린 zip 파일 안에 있습니다.
download-compression = 흔하지 않은 방식으로 압축된 zip 파일 안에 있습니다. 먼저 압축을 푸세요.
download-too-deep = 폴더 { $most }단계보다 깊은 곳에 있습니다.
download-file-too-large = { $mib } MiB보다 큽니다.
download-too-large = 파일이 { $files }개보다 많거나, zip과 프로그램이 { $mib } MiB보다 큽니다.

## Launching another file

launch-other-board = `{ $board }` 순위표에는 다른 작물이 필요합니다. 여기서는 `Leaderboards.Cactus`와 `Leaderboards.Cactus_Single`만 실행할 수 있습니다.
launch-in-sort = `{ $function }` 함수는 농장 전체를 시작하므로 정렬 중에는 쓸 수 없습니다. 이 파일을 농장으로 실행하거나 { $file } 파일로 직접 정렬하세요.
launch-within-launch = 다른 파일이 시작한 실행은 새 실행을 시작할 수 없으므로 여기서 `{ $function }` 함수는 아무것도 하지 않습니다.
launch-several = 여기서 실행을 하나 더 시작합니다. 결과는 마지막 실행의 것입니다.
launch-tied-global = 여기서는 `simulate` 함수로 함수, 모듈, 드론을 넘길 수 없습니다. 실행할 파일에서 import 하세요.
wanted-file = 문자열로 적은 파일 이름이
wanted-globals = 이름과 값의 딕셔너리가
wanted-items = 아이템과 수량의 딕셔너리가
wanted-leaderboard = Leaderboards.Cactus 같은 순위표가
wanted-unlocks = `Unlocks`, 해금 목록, 또는 해금 단계의 딕셔너리가

## The end

run-after-harvest = 정렬은 첫 `harvest()`에서 끝나므로 그 뒤의 코드는 실행되지 않습니다.
run-not-ended = 목표에 도달하고 { $seconds }초가 지나도 끝나지 않았습니다. 실제 순위표는 스크립트가 끝날 때까지 시간을 재므로 끝나지 않는 실행은 인정하지 않습니다.
run-stopped-late = 목표에 도달한 뒤 여기서 멈췄으므로 순위표 기록이 없습니다: { $cause }
verdict-accepted = 순위표에 { $seconds }초로 기록됩니다.
verdict-ended-early = 목표에 도달하기 전에 끝났으므로 실제 순위표는 인정하지 않습니다.
verdict-not-ended = 목표에 도달했지만 스크립트가 끝나지 않았으므로 실제 순위표는 인정하지 않습니다.
verdict-simulated = 시뮬레이션은 { $seconds }초 걸렸습니다.
verdict-other-farm = 이 순위표가 아닌 다른 농장에서 실행합니다.

## Where the real game may differ

caveat-measure-wraps = 가장자리 너머를 살펴봅니다. Tilefarm은 반대편으로 이어진다고 가정하지만 게임의 설명에는 없는 내용입니다.
caveat-same-tick = 두 드론이 같은 틱에 이 칸을 바꿉니다. 여기서는 먼저 생긴 드론이 앞서지만 실제 게임의 순서는 다를 수 있습니다.
caveat-clear-ends-drones = 다른 드론이 일하는 중에 농장을 비웁니다. Tilefarm은 그 드론들이 끝난다고 가정합니다.
caveat-till-removes = 선인장이 있는 땅을 갑니다. Tilefarm은 그 선인장이 없어진다고 가정합니다.
caveat-partly-infected = 수확한 선인장 중 일부만 감염되었습니다. Tilefarm은 감염된 선인장마다 제 몫의 절반을 잃는다고 가정합니다.
caveat-no-companion = 여기서 `get_companion()`은 항상 None이지만 실제 게임의 풀에는 동반 작물이 있습니다.
caveat-same-size = 실제 게임처럼, 여기에 다시 심어도 같은 크기가 나옵니다. 그 칸에서 다 자란 선인장을 수확해야 새 크기가 정해집니다.
caveat-size-is-height = 이 밭은 정사각형이 아니고 `get_world_size()`는 높이만 알려 줍니다. 너비는 Tilefarm 전용인 `get_world_width()`로 알 수 있습니다.
caveat-own-function = `{ $name }` 함수는 Tilefarm 전용입니다. 실제 게임에는 `get_world_size`만 있습니다.
caveat-own-can-swap = `can_swap` 함수는 Tilefarm 전용입니다. 실제 게임에는 없습니다.
caveat-locked = 시뮬레이션에 `Unlocks.Cactus`를 주지 않았으므로 실제 게임에서는 심을 수 없습니다.
caveat-nothing-to-buy = 여기서 `unlock` 함수는 아무것도 사지 않지만 실제 게임에서는 살 수 있는 항목입니다.
caveat-unknown-price = 여기서 `get_cost` 함수는 지하의 항목에 빈 딕셔너리를 돌려주지만 실제 게임에서는 가격이 있을 수 있습니다.
caveat-no-pumpkins = 시뮬레이션에 준 호박이 모자라므로 실제 게임에서는 심을 수 없습니다.
caveat-no-power = 시뮬레이션에 파워를 주지 않았으므로 실제 게임에서는 드론의 속도가 절반입니다.
