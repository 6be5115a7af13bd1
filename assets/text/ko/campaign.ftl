### The judge, and packs of levels.

## Why a script failed

campaign-failed-error = { $line }번째 줄: { $cause }
campaign-failed-flies-for-ever = 드론이 { $actions }번을 행동하고도 멈추지 않습니다. 끝날 수 없는 반복문이 있는지 살펴보세요.
campaign-failed-thinks-for-ever = 스크립트가 끝나지 않고 계속 돕니다. 아무것도 바뀌지 않는 반복문이 있는지 살펴보세요.
campaign-failed-farms-for-ever = 스크립트가 끝나지 않고 계속 돌아서 중단했습니다. 그때까지 필요한 { $goal }개 중 { $cactus }개를 거두었습니다.
campaign-failed-gardening = 주어진 선인장을 그대로 쓰세요. 여기서는 땅을 갈거나, 심거나, 밭을 비울 수 없습니다.
campaign-failed-call-for-ever = `{ $call }` 호출이 끝나지 않습니다. 끝날 수 없는 반복문이나 여러 번 되풀이하는 일이 있는지 살펴보세요.
campaign-failed-too-little =
    필요한 { $goal }개 중 { $cactus }개를 거두었습니다. { $taken ->
        [0] 다 자란 선인장을 한 번도 수확하지 않았습니다.
       *[other] 한 번에 가장 많이 수확한 선인장은 { $taken }개입니다.
    }
campaign-failed-launcher = 이 레벨은 실행을 대신 시작해 줍니다. `leaderboard_run`과 `simulate`는 빼세요.
campaign-failed-cancelled = 검사를 멈췄습니다.
campaign-failed-error-in = { $file }의 { $line }번째 줄: { $cause }
campaign-failed-stopped-at = { $cause } { $line }번째 줄에서 중단했습니다.
campaign-failed-only-defines = 스크립트가 함수를 정의하기만 합니다. 함수를 호출하는 줄을 추가하세요.
campaign-failed-written-in = 밭의 크기가 스크립트에 숫자로 적혀 있어서 더 큰 밭에서 시험했습니다. 크기는 `get_world_width()`나 `get_world_height()`로 알아내세요.
campaign-failed-swaps = 교환이 너무 많습니다. { $used }번 했지만 이 레벨은 { $most }번까지 허용합니다.
campaign-failed-moves = 이동이 너무 많습니다. { $used }번 했지만 이 레벨은 { $most }번까지 허용합니다.
campaign-failed-ticks = 틱이 너무 많습니다. { $used }틱이 걸렸지만 이 레벨은 { $most }틱까지 허용합니다.
campaign-failed-measures = 측정이 너무 많습니다. { $used }번 했지만 이 레벨은 { $most }번까지 허용합니다.
campaign-failed-drones = 드론이 너무 많습니다. 한꺼번에 { $used }대를 띄웠지만 이 레벨은 { $most }대까지 허용합니다.
campaign-failed-size = 코드가 너무 깁니다. 크기가 { $used }이지만 이 레벨은 { $most }까지 허용합니다.
campaign-failed-answer = `{ $call }`의 결과는 `{ $expected }`이어야 하는데 `{ $got }`입니다.
campaign-failed-no-return = `{ $call }`의 결과는 `{ $expected }`이어야 하는데 아무것도 돌려주지 않았습니다. `return`이 빠지지 않았나요?
campaign-failed-unfinished = `{ $call }`이(가) 끝나기 전에 실행이 끝났습니다. `harvest()`는 빼세요.
campaign-failed-huge = `{ $call }`의 결과가 너무 크거나 자기 자신을 담고 있습니다.
campaign-failed-changed-argument = `{ $call }`의 답은 맞지만, 받은 값을 `{ $after }`(으)로 바꿔 버렸습니다. 복사본을 고치세요.
campaign-failed-no-function = 스크립트에 `{ $function }` 함수가 없습니다. `def { $function }(…):`로 시작하세요.

## Why a 2048 bot failed

bot-no-function = 스크립트에 `choose` 함수가 없습니다. `def choose(board):`로 시작하세요.
bot-endless = `choose`가 값을 돌려주지 않고 계속 돌아서 { $line }번째 줄에서 중단했습니다. 끝날 수 없는 반복문이 있는지 살펴보거나, 탐색 깊이를 줄이세요.
bot-too-slow = 봇이 이 게임에서 너무 오래 생각해서 중단했습니다. 탐색 깊이를 줄이세요.
bot-unfinished = `choose`가 값을 돌려주기 전에 실행이 끝났습니다. `harvest()`는 빼세요.
bot-no-return = `choose`가 아무것도 돌려주지 않았습니다. North, East, South, West 중 하나를 돌려줘야 합니다. `return`이 빠지지 않았나요?
bot-not-a-direction = `choose`의 결과가 `{ $got }`입니다. North, East, South, West 중 하나를 돌려줘야 합니다.
bot-changes-nothing = `choose`의 결과는 { $way }인데, 이 보드는 그쪽으로 밀어도 바뀌지 않습니다.
bot-broke-rule = `choose`의 결과는 { $way }입니다. { $rule }
bot-too-few-points = 봇의 { $count }판 평균 점수는 { $points }점이고, 이 레벨에는 { $least }점이 필요합니다.
bot-needs-game = 봇은 새 타일이 생기는 게임만 할 수 있습니다.
bot-refused = { $name }: { $cause }
bot-failed =
    { $name }: 시드 { $seed }인 게임의 { $number }번째 밀기에서 실패했습니다. 그때의 보드:
    { $board }
    { $cause }

## Mistakes in a pack

pack-version = 이 배포판은 버전 { $version }의 묶음을 읽습니다. 더 새로운 묶음은 새 배포판이 필요합니다.
pack-is-scene = 이 파일은 레벨 묶음이 아니라 수업이나 장면입니다.
pack-no-levels = 묶음에는 [[level]]이 하나 이상 있어야 합니다.
pack-too-many = 최대 { $most }개까지 쓸 수 있습니다.
pack-empty = `{ $key }`이(가) 비어 있으면 안 됩니다.
pack-bad-id = id는 글자, 숫자, `-`, `_`로 1자에서 { $most }자까지 씁니다.
pack-repeated-id = id `{ $id }`이(가) 두 번 쓰였습니다.
pack-no-chapter = id가 `{ $id }`인 [[chapter]]가 없습니다.
pack-chapter-order = 한 장의 레벨은 장의 순서대로 모여 있어야 합니다.
pack-no-level = `{ $id }` 레벨이 없습니다.
pack-no-earlier-level = 앞의 레벨 중에 id가 `{ $id }`인 것이 없습니다.
pack-no-kind = 레벨에는 `goal`, `check`, `function`, `games`, `rules` 중 하나가 있어야 합니다.
pack-keys-clash = `{ $key }`은(는) `{ $other }`와(과) 함께 쓸 수 없습니다.
pack-limits-clash = 이 종류의 레벨은 `ticks`와 `size`만 제한할 수 있습니다.
pack-star-needs-field = 밭이 있는 레벨만 세 번째 별에 `check`를 둘 수 있습니다.
pack-par-order = 틱이 적을수록 별이 많으므로 `three`는 `two`보다 클 수 없습니다.
pack-points-order = 점수가 높을수록 별이 많으므로 `pass`, `two`, `three`는 갈수록 작아질 수 없습니다.
pack-field-too-large = 레벨의 밭은 최대 { $most }칸입니다.
pack-bad-flag = 깃발은 밭 안의 [x, y]여야 합니다. 남서쪽 구석에서 0부터 셉니다.
pack-breaks-promise = 예시가 `{ $family }` 종류의 밭이 아닙니다.
pack-family-has-no-obstacles = `{ $family }` 종류의 밭에는 바위나 고정된 선인장이 없습니다. 밭을 직접 나열하거나 `generator`를 쓰세요.
pack-obstacles-apart = 바위나 고정된 선인장이 있는 줄에서는 칸 사이를 띄어 쓰고, 다른 것은 적지 마세요.
pack-rock-at-start = 드론은 남서쪽 구석에서 출발하므로 그곳에는 바위를 둘 수 없습니다.
pack-gather-needs-rules = `gather`에는 `rules`가 필요하고, 그 규칙의 목표보다 클 수 없습니다.
pack-needs-function = `{ $key }`에는 `{ $wanted }`을(를) 정의해야 합니다.
pack-code-error = `{ $key }`에 오류가 있습니다: { $cause }
pack-code-endless = `{ $key }`이(가) { $steps }스텝 안에 끝나지 않았습니다.
pack-code-unfinished = `{ $key }`이(가) 함수가 값을 돌려주기 전에 끝났습니다.
pack-code-huge = `{ $key }`의 결과가 자기 자신을 담고 있거나 항목이 { $most }개를 넘습니다.
pack-bad-check = `check`의 결과가 `{ $got }`입니다. 통과하면 None을, 아니면 무엇이 틀렸는지 알리는 문자열을 돌려줘야 합니다.
pack-bad-generator = `generator`의 결과가 `{ $got }`입니다. None이거나, 0부터 128까지의 크기로 된 길이가 같은 줄의 리스트(최대 { $most }칸)여야 합니다.
pack-bad-cases = `cases`의 결과가 `{ $got }`입니다. 튜플 1개에서 { $most }개가 든 리스트여야 합니다.
pack-bad-case = `{ $got }`은(는) 일반 값으로 된 튜플이어야 합니다. 인자가 하나이면 `(x,)`처럼 적으세요.
pack-bad-answers = `answers`는 경우 { $count }개마다 답이 하나씩 든 리스트를 돌려줘야 합니다.
pack-on-case = { $cause } ({ $case }에서)
pack-solution-fails = 풀이가 자기 레벨을 통과하지 못합니다: { $reason }
pack-cannot-hide = 답을 코드로 적을 수 없어서 풀이를 뺄 수 없습니다.
pack-at-fault = 묶음의 `{ $id }` 레벨에 잘못이 있어서 스크립트를 채점하지 못했습니다. 만든 사람에게 알려 주세요: { $cause }
