### The game's words in Korean, written by a model. Terms follow the two blog posts.

## Around the picture

tab-classic = 2048
tab-home = 처음 화면
tab-map = 레벨
tab-campaign = 캠페인
back = 뒤로 (Esc)
more = 더 보기
editor-width = 편집기 너비
skip = 건너뛰기
path = 파일 경로
pasted = 열 내용
strength = 코치의 실력
preset = 밭의 종류
clock = 경주의 시계
shape = 영상의 모양
length = 영상의 길이
examples = 농장 전체 예제
rules = 스크립트가 할 일
tab-solver = 풀이
tab-farm = 농장
tab-race = 경주
tab-lessons = 수업
back-to-lesson = 수업으로 돌아가기
other-language = English
close = 닫기
cancel = 취소

to-start = 처음으로 (Home)
step-back = 한 단계 뒤로 ( , )
play = 재생 (Space)
pause = 일시 정지 (Space)
step-forward = 한 단계 앞으로 ( . )
to-end = 끝으로 (End)
timeline = 끌어서 원하는 순간으로
speed = 속도 (−, +)
per-second = 초당 { $count }
per-frame = 프레임당 { $count }

## Opening boards and fields

size = 크기
seed = 시드
open = 열기…
edit = 편집
open-board = 보드 열기
open-field = 밭, 스크립트 또는 저장 폴더 열기
path-hint = 파일 경로
browse = 찾아보기…
browse-folder = 폴더…
paste-board = 또는 행을 붙여 넣거나 입력하세요. 빈칸은 0입니다.
paste-field = 또는 크기를 맨 윗줄부터 붙여 넣거나 입력하세요.
load = 열기
nothing-chosen = 파일을 고르지 않았습니다. 경로를 직접 입력하거나 파일을 창에 끌어다 놓아도 됩니다.
open-lesson = 수업 또는 장면 열기
paste-lesson = 또는 내용을 붙여 넣거나 입력하세요.
pasted-text = 붙여 넣은 글

## Saving

save = 저장
save-as = 다른 이름으로 저장
save-scene = 장면으로 저장…
replace = 덮어쓰기
file-exists = 같은 이름의 파일이 이미 있습니다.
saved-to = { $path }에 저장했습니다.
title-sort = { $name }: 얼마나 걸릴까요?
title-duel = { $one } 대 { $other }, 누가 빠를까요?
title-race = { $lanes }가지 정렬 중 누가 가장 빠를까요?
title-solve = 2048: { $moves }번 밀어 얼마나 큰 블록을 만들까요?
title-game = 2048 한 판
title-search = 깊이 우선 탐색
title-contest = 누가 2048을 가장 잘할까요?
title-contest-board = { $moves }번 밀어 누가 더 큰 블록을 만들까요?

## 2048

game = 게임
board = 보드
new-game = 새 게임
random = 섞기
take-back = 되돌리기
score = 점수
slides = 이동
largest-tile = 최대 블록
classic-title = 2048
seed-is = 시드 { $seed }
classic-advice = 방향키나 드래그로 밀어 보세요. 같은 블록을 합쳐 2048을 만듭니다.
classic-advice-small = 방향키나 드래그로 밀어 보세요. 같은 블록을 합쳐 얼마나 큰 블록을 만들 수 있을까요?
game-over = 더 밀 수 없습니다
game-over-best = { $score }점, 최고 기록!
game-over-score = { $score }점
try-again = 다시 하기
game-won = 2048 달성! 계속해서 더 큰 블록에 도전하세요.
puzzle-title = 퍼즐
puzzle-rule = 새 블록이 나오지 않습니다
puzzle-advice = { $moves }번 이동으로 얼마나 큰 블록을 만들 수 있을까요? 해 본 뒤 풀기를 누르세요.
board-editing-advice = 칸을 클릭하면 두 배, 오른쪽 클릭하면 절반이 되거나 지워집니다.

solver = 풀이
moves-allowed = 이동 횟수
solve-in = { $moves }수 안에 풀기
solve-copy = 풀이 탭에서 열기
solve-on = 여기서부터 더 풀기
solver-explained = 그 횟수 안에 만들 수 있는 가장 큰 블록과 가장 짧은 길을 찾습니다.
solver-copies = 새 블록이 나오지 않는다면 몇 번 만에 만들 수 있는 가장 큰 블록을 찾습니다. 도움으로 칩니다.
solving = 지금까지 최고: { $best }. { $moves }수까지는 모두 확인했습니다.
boards-so-far = 지금까지 상태 { $boards }개
proven-up-to = { $moves }수 중 { $proven }수까지 확인하고 멈춤
boards-tried = 상태 { $boards }개를 살펴보았습니다.
best-possible = 최대 블록: { $best }
best-so-far = 적어도 { $best }
shortest-path =
    { $slides ->
        [0] 이미 보드에 있습니다
       *[other] { $moves }번 중 { $slides }번 이동
    }
path-from-slide = { $from_turn }수 뒤에 { $slides }수 더
no-slide-helps = 지금보다 큰 블록을 만드는 이동을 찾지 못했습니다.

view = 보기
view-board = 보드
view-odd-marks = 합친 블록을 홀수로 표시
view-map = 다섯 번 이동의 모든 경우
view-pruning = 탐색이 건너뛰는 경우
map-reaching = { $all }가지 중 { $reaching }가지가 { $best }에 도달
map-tried = { $all }가지 중 끝까지 해 본 것은 { $tried }가지
map-explained = 이동마다 4분의 1을 고릅니다. 가리키면 미리 보기, 누르면 재생.
fate-tried = 마지막 이동까지 해 봄
fate-moves-nothing = 아무것도 안 움직이는 이동이 있음
fate-seen-before = 다른 순서가 이미 도달한 보드를 만남
fate-too-few-tiles = 큰 블록이 모자라 더 키울 수 없음
fate-not-needed = 최댓값이 이미 증명되어 필요 없음

## The farm

field = 밭
width = 가로
height = 세로
preset-random = 무작위
preset-sorted = 이미 정렬됨
preset-reversed = 역순
preset-nearly-sorted = 거의 정렬됨
preset-few-unique = 적은 종류
preset-turtle = 거북이
preset-other = 직접 만든 밭

strategy = 전략
more-strategies = 다른 전략…
ticks-so-far = 이 밭의 틱: { $results }
strategy-bubble = 버블 정렬
strategy-cocktail = 칵테일 정렬
strategy-bubble-cocktail = 버블 + 칵테일
strategy-cocktail-bounded = 범위 축소 칵테일
strategy-insertion = 삽입 정렬
strategy-insertion-2d = 2차원 삽입 정렬
strategy-planner = 플래너 (밭 전체)
strategy-bubble-explained = 한 방향으로 순회하고 랩어라운드로 처음에 돌아옵니다. 교환 없는 순회 뒤에 멈춥니다.
strategy-cocktail-explained = 왔다 갔다 순회합니다. 교환 없는 순회 뒤에 멈춥니다.
strategy-bubble-cocktail-explained = 블로그 글의 방법: 행은 칸 수만큼 버블 순회하고, 열은 칵테일 정렬합니다.
strategy-cocktail-bounded-explained = 마지막으로 교환한 자리에서 돌아서는 칵테일 정렬입니다.
strategy-insertion-explained = 선인장을 하나씩 줄 안의 제자리로 옮깁니다.
strategy-insertion-2d-explained = 칸마다 한 번 들러, 선인장이 맞을 때까지 서쪽과 남쪽으로 내려보냅니다.
strategy-planner-explained = 스크립트와 달리 밭 전체를 보고, 날기 전에 짧은 계획을 찾습니다.

effort = 탐색량
planning = 계획 중: { $percent }%
stop-planning = 취소하고 지금 계획으로
plan-and-bound = 계획 { $ticks } · 하한 { $bound }
plan-cut-short = { $ticks }에서 중단 · 하한 { $bound }
bound-is = 하한 { $bound }
bound-cut-short = 중단됨, 하한 { $bound }
plan-heading = 이 밭을 정렬하는 데 드는 틱
this-plan = 이 계획
lower-bound = 증명된 하한
plan-explained = 플래너는 밭 전체를 보고 짧은 계획을 찾습니다. 어떤 계획도 하한보다 짧을 수 없으므로, 최적해는 둘 사이에 있습니다.

ticks = 틱
moves = 이동
swaps = 교환
ticks-explained = 틱은 이동 한 번 또는 교환 한 번입니다. 적을수록 좋습니다.
game-ticks-explained = 실제 게임의 시계입니다. 동작은 200틱이고 코드도 셉니다.
swap-north = 위와 바꾸기
swap-east = 오른쪽과 바꾸기
swap-south = 아래와 바꾸기
swap-west = 왼쪽과 바꾸기
farm-goal = 작은 선인장이 왼쪽과 아래에 와야 합니다. 모두 정렬되면 한 번에 전부 수확합니다.
farm-advice = 정렬을 누르면 시작합니다.
field-editing-advice = 클릭하면 커지고, 오른쪽 클릭하면 작아집니다.
pass-number = { $pass }번째 순회
pass-of-row = { $lines }행 중 { $line }행 · { $pass }번째 순회
pass-of-column = { $lines }열 중 { $line }열 · { $pass }번째 순회
sorted-in = 순회 { $passes }번으로 정렬, 교환한 순회 { $swapping }번
comparing = 비교 중
comparing-nothing = 지금은 없음
pair-swap = 교환
pair-in-order = 순서 맞음
next-commands = 다음 명령

sort = 정렬
halt = 멈춤
harvest = 수확
harvest-sum = 수확: { $cacti } × { $cacti } = { $amount }
harvest-whole = 한 번에 수확! 하나씩 거두면 { $cacti }개뿐입니다.
harvest-nothing = 드론 아래에 다 자란 선인장이 없습니다.
harvest-stopped = 테두리 친 { $blockers }개에서 멈췄습니다. 순서가 틀린 것은 모두 { $all }개입니다.

view-automatic = 보기: 자동
view-field = 밭
view-code = 밭과 코드
view-heat = 히트맵
view-bars = 막대
view-weave = 경로
view-bars-of-a-row = 막대 (한 줄)
view-weave-of-a-row = 경로 (한 줄)
close-up = 드론 따라가기
heat-scale = 가장 짙은 칸에서 { $ticks }틱
weave-legend = 가로줄 하나가 순회 한 번
weave-with-turtle = 가로줄 하나가 패스 한 번입니다. 굵은 선이 거북이입니다.

## Scripts

code = 코드
edit-copy = 사본 편집
new-script-here = 새 스크립트
edit-script = 코드 편집
start-with = 시작 함수…
start-with-heading = 시작 함수 고르기
start-needs-call = { $file } 파일은 함수를 정의하기만 합니다. 부를 함수를 고르거나, 인자와 함께 적으세요:
start-may-call = { $file } 파일을 실행한 뒤 함수 하나를 부를 수 있습니다:
start-sets = 먼저 정해 둘 전역 변수 (한 줄에 하나):
folder-heading = { $name } 폴더의 어느 파일로 시작할까요?
previous-line = ↑ 한 줄 뒤로
next-line = ↓ 한 줄 실행
examples-other = 농장 전체 예제…
example-full-field-cactus-single = 8×8, 가득 찬 밭
example-sparse-cactus-single = 8×8, 비워 두어 빠르게
example-full-field-cactus = 32×32, 가득 찬 밭
example-sparse-cactus = 32×32, 비워 두어 빠르게
rules-none = 이 밭 정렬하기
rules-cactus-single = 8×8 농장, 드론 1대
rules-cactus = 32×32 농장, 드론 32대
run-script = 실행
discard = 버리기
unsaved-script = 스크립트에 저장하지 않은 내용이 있습니다.
unsaved-work = 저장하지 못한 작업이 있습니다
unsaved-work-explained = 디스크 공간을 비운 뒤 창을 다시 닫거나, 저장을 다른 곳으로 내보내세요.
quit-anyway = 저장하지 않고 끝내기
reloaded = { $file } 파일이 바뀌어 다시 불러왔습니다.
reloaded-edits-kept = { $file } 파일이 바뀌어 다시 불러왔습니다. 저장하지 않은 내용은 { $copy }에 있습니다.
error-at = { $line }번째 줄 { $column }번째 글자: { $cause }
game-ticks = 게임 틱
drones = 드론
cactus-gathered = 선인장
code-heading = { $file } · 줄을 클릭하면 그 줄에서 멈춥니다
code-of-drone = { $file } · 드론 { $drone } · 드론을 클릭하면 따라갑니다
code-too-big = { $file } · 실행 줄은 48×48 밭까지 표시됩니다
drones-flying = 드론 { $drones }대 비행 중
script-computing = 스크립트 실행 중…
script-sorted = 스크립트가 밭을 정렬했습니다
script-unsorted = 밭이 정렬되지 않은 채 끝났습니다
script-failed = { $line }번째 줄의 오류로 멈췄습니다
goal-is = 목표는 선인장 { $goal }개
goal-reached = 목표 { $goal }개 달성

## Races

lanes = 레인
lanes-explained = 2개에서 { $most }개까지 고르세요.
race = 경주
race-on-ticks = 틱으로 겨루기
race-on-game-ticks = 게임 틱으로 겨루기
race-advice = 누가 이길까요? ▶를 누르면 출발합니다.
results = 결과
place = { $place }위
place-unsorted = 미정렬
place-failed = 오류
count-ticks = { $count }틱
count-game-ticks = { $count } 게임 틱
count-swaps = 교환 { $count }번
count-passes = 순회 { $count }번
race-passes = { $passes }, 교환한 순회 { $swapping }번
disorder-by-ticks = 순서가 틀린 쌍 (가로축: 틱)
disorder-by-game-ticks = 순서가 틀린 쌍 (가로축: 게임 틱)
verdict-none = 밭을 정렬한 레인이 없습니다.
verdict-only = { $winner }만 밭을 정렬했습니다.
verdict-tie = 무승부: { $winner }, { $second } 모두 같은 시간이 걸렸습니다.
verdict-travel = { $winner } 승리: 교환 횟수는 같지만 { $second }보다 { verdict-fewer-moves } 적습니다.
verdict-both = { $winner } 승리: { $second }보다 { verdict-fewer-moves }, { verdict-fewer-swaps } 적습니다.
verdict-moves = { $winner } 승리: { $second }보다 교환은 많지만 { verdict-fewer-moves } 적습니다.
verdict-swaps = { $winner } 승리: { $second }보다 이동은 적지 않지만 { verdict-fewer-swaps } 적습니다.
verdict-fewer-moves = 이동이 { $moves }번
verdict-fewer-swaps = 교환이 { $swaps }번
verdict-drones = { $winner } 승리: 여러 드론이 일을 나눴습니다.
verdict-thinking = { $winner } 승리: 이동과 교환은 { $second }보다 적지 않지만 나머지 코드에 쓴 시간이 적습니다.

run-many = 여러 번 실행
count-fields = 밭 { $count }개
study-explained = 모든 레인이 시드 { $seed }부터 같은 밭들을 정렬합니다.
study-effort = 밭이 많으므로 플래너는 가장 적은 탐색량으로 실행합니다.
study-running = 밭 { $trials }개에서 경주하는 중…
study-failed = 시드 { $seed }의 밭에서 오류
spread-heading = { $extent } 밭 { $trials }개에서 걸린 { $clock }, 점 하나가 밭 하나
spread-heading-to-click = { $extent } 밭 { $trials }개에서 걸린 { $clock }. 점을 클릭하면 그 경주를 봅니다.
spread-summary =
    평균 { $mean } · { $least }~{ $most }{ $unsorted ->
        [0] {""}
       *[other] {" "}· 미정렬 { $unsorted }
    }
spread-tip = 시드 { $seed }: { $time }
growth-heading = 밭의 가로 길이에 따른 평균 { $clock }
export-csv = CSV 내보내기…
back-to-race = 경주로 돌아가기
back-to-farm = 농장으로 돌아가기
count-runs = { $count }번 실행
ranking-explained = 이 농장용으로 열어 둔 스크립트와 예제를 시드 { $seed }부터 실행합니다. ±는 평균의 95% 오차 범위입니다. 차이를 가릴 수 없으면 같은 순위입니다.
ranking-heading = { $extent } 농장에서 { $trials }번 실행한 기록(초), 점 하나가 한 번
ranking-heading-to-click = { $extent } 농장에서 { $trials }번 실행한 기록(초). 점을 클릭하면 그 실행을 봅니다.
ranking-summary = { $mean }초 · { $least }~{ $most }
ranking-refused = 순위 없음: { $trials }번 중 { $refused }번은 인정되지 않음
ranking-tip = 시드 { $seed }: { $seconds }초

## Lessons

lessons-advice = 수업을 고르세요
lessons-explained = 수업마다 몇 분이면 되고, 보여 주기 전에 먼저 묻습니다. 직접 만들려면 “내 수업 목록”을 누르세요.
open-own-lesson = 파일 열기…
predict = 예상해 보세요
step-before = 이전
step-after = 다음
try-it = 직접 해 보기 (T)
try-explained = “직접 해 보기”는 이 단계의 사본을 열어 바꾸고 실행하게 해 줍니다. 수업은 그대로 기다립니다.
present = 발표 화면 (F5)
reveal = 정답 보기
answer-type = 수 입력
answer-enter = 확인
answer-erase = 지우기
answer-click = 그림에서 눌러 보세요
answer-yours = 내 답: { $guess }
answer-is = 정답: { $right }
answer-right = 정답입니다! { $guess }
answer-wrong = 내 답: { $guess }  ·  정답: { $right }
answer-cell = { $row }행 { $column }열에 있던 것
answer-row = { $row }행
answer-column = { $column }열
answer-dead-slide = 그쪽으로는 아무것도 움직이지 않아서 이동 한 번을 버리게 됩니다.
answer-weak-slide = 그렇게 밀면 아무리 잘해도 { $reached }입니다. 첫 이동을 바꾸면 { $best }까지 만들 수 있습니다.
lesson-score = { $all }문제 중 { $right }문제 정답
lesson-right = 정답
lesson-missed = 오답
lesson-skipped = 건너뜀
lesson-again = 처음부터 다시
lesson-done = 마치기
my-lesson = 내 수업
my-lesson-name = 내 수업
add-to-lesson = 내 수업에 넣기
add-to-lesson-explained = 이 단계는 “{ $title }” 수업의 끝에 들어갑니다.
share-start = 링크가 열리는 단계
share-starts-at = { $number }단계에서 시작
lesson-title = 수업 제목
step-caption = 이 단계의 설명
step-caption-hint = 무엇을 보아야 할까요?
step-earlier = 앞으로
step-later = 뒤로
step-remove = 이 단계 빼기
my-lessons = 내 수업 목록
lesson-new = 새 수업
lesson-delete = 이 수업 삭제
lesson-deleted = “{ $title }” 수업을 삭제했습니다. 되돌리기를 누르면 살아납니다.
lesson-steps = { $count }단계
lesson-empty = 이 수업에는 아직 단계가 없습니다. “단계 추가”를 눌러 시작하세요.
step-add = 단계 추가
step-add-words = 글 또는 질문
step-add-board = 2048 보드
step-add-field = 선인장 밭
step-add-race = 경주
step-add-level = 풀어 볼 레벨…
level-step-choose = 레벨을 고르세요
level-step-pack = 레벨을 고를 팩
level-step-solve = 풀어 보기
level-step-again = 다시 열기
level-step-go-on = 계속하기
step-level-note = 이 레벨에 덧붙일 말
step-level-note-hint = 과제 앞에 덧붙일 말이 있나요?
share-lesson-solutions = 레벨의 풀이도 링크에 넣기
step-add-explained = 원하는 대로 만든 뒤 “공유…”와 “내 수업에 넣기”를 누르세요.
step-asks = 이 단계는 질문입니다
step-part-question = 질문
step-part-answer = 정답
step-part-explanation = 해설
step-heading = 이 단계의 제목
step-heading-hint = 제목 (없어도 됩니다)
step-question = 이 단계의 질문
step-question-hint = 무엇을 예상하게 할까요?
step-explanation = 해설
step-explanation-hint = 왜 그것이 정답일까요? 재생이 끝나면 나옵니다.
step-plays-first = 먼저 재생하고 나서 묻기
step-figure = 계산된 수 넣기
step-point = 가리키기
step-point-explained = 그림에서 가리킬 것을 누르세요. 다시 누르면 취소됩니다.
step-point-clear = 가리키기 모두 지우기
step-label = 화살표의 글
step-label-hint = 화살표에 붙일 말
pick = 누르면 가리킬 것
pick-cell = 칸 하나
pick-row = 행 전체
pick-column = 열 전체
answer-kind = 답하는 방법
answer-kind-choices = 보기에서 고르기
answer-kind-number = 수 입력
answer-kind-figure = 게임이 계산한 수
answer-kind-cell = 칸 누르기
answer-kind-slide = 가장 좋은 이동
answer-kind-unanswered = 답 없이 생각만 하기
answer-kind-other = 방법을 고르세요
answer-number = 정답인 수
answer-number-hint = 정답인 수
answer-figure = 고르기…
answer-clear = 고른 칸 지우기
choice-text = 보기
choice-text-hint = 보기
choice-add = 보기 추가
choice-remove = 이 보기 빼기
choice-right = 이 보기가 정답
choice-computed = 이 보기가 정답인지는 게임이 계산합니다
figure-ticks = 전체 틱 수
figure-swaps = 전체 교환 횟수
figure-swaps-so-far = 지금까지의 교환 횟수
figure-comparisons = 전체 비교 횟수
figure-passes = 전체 패스 수
figure-disorder = 처음에 순서가 틀린 쌍의 수
figure-lower-bound = 어떤 계획도 깰 수 없는 틱 수
figure-harvest = 수확량
figure-seconds = 전체 시간 (초)
figure-largest = 끝났을 때 가장 큰 타일
figure-score = 끝났을 때의 점수
figure-slides = 전체 이동 횟수
figure-best = 만들 수 있는 가장 큰 타일
figure-sequences = 이동 순서의 가짓수
figure-calls = 탐색의 호출 횟수
watch-search = 탐색 트리
against-greedy = 그리디와 비교
compare-players = 플레이어 비교
search-stack = 호출 스택
search-best = 최댓값
search-calls = 호출
search-skipped = 건너뜀
search-dead = 제자리
search-repeated = 중복
player-best = 완전 탐색
player-greedy = 그리디
player-random = 무작위
player-corner = 구석 모으기
player-quick = 코치
player-standard = 코치 (보통)
player-deep = 코치 (깊게)
contest-score = { $result }점 · 이동 { $slides }번
contest-largest = 최대 { $result } · 이동 { $slides }번
contest-chart-score = 이동 횟수에 따른 점수
contest-chart-largest = 이동 횟수에 따른 가장 큰 블록
result-wins = { $winner } 승리
result-ticks = { $winner } 승리: { $best }틱 대 { $next }틱
result-tie = 무승부
result-none = 승자 없음

## Recording

record = 녹화
record-title = “{ $title }” 녹화
shape-landscape = 가로, 1920×1080
shape-square = 정사각형, 1080×1080
shape-upright = 세로, 1080×1920
shape-small = 작게, 854×480
shape-4k = 4K, 3840×2160
length-natural = 알맞은 길이
length-10 = 10초
length-15 = 15초
length-30 = 30초
length-60 = 1분
record-formats = 확장자가 형식을 정합니다: .mp4, .webm, .gif, .png
record-recipe = 이 영상을 만드는 명령과 장면
preview = 미리 보기
preview-time = 미리 보기의 재생 위치
preview-explained = { $length }초 중 { $now }초. 실제 영상은 더 선명하고 부드럽습니다.
copy-command = 명령 복사
start-recording = 녹화
recording-cancelled = 녹화를 취소했습니다. 파일은 만들지 않았습니다.
recording-failed = 녹화하지 못했습니다: { $cause }
volume = 음량
music-volume = 음악
mute = 소리 켜기 또는 끄기 (M)

## The classic game's records

undo = 되돌리기
redo = 다시 하기
best = 최고
score-assisted = 도움받은 점수
best-assisted = 도움받은 최고
loading-game = 게임을 여는 중…
take-back-advice = 새 게임입니다. B를 누르면 이전 게임으로 돌아갑니다.
statistics = 통계
best-tile = 최고 블록
best-score = 최고 점수
games-played = 게임 수
games-won = 승리
slides-made = 이동
earlier-games = 이전 게임
discard-game = 이 게임을 완전히 버릴까요?
shared-game = { $count }번 민 공유 게임입니다. ▶를 누르면 처음부터 볼 수 있습니다. 하던 게임은 이전 게임에 있습니다.

coach = 코치
best-slide = 실제 게임에서 최선의 수
coach-explained = 코치도 여러분이 보는 것만 봅니다. 도움받은 게임은 최고 점수를 따로 기록합니다.
autoplay = 자동 플레이
autoplay-advice = 코치가 플레이 중입니다. −와 +로 속도를 바꾸고 Space로 멈춥니다.
strength-quick = 실력: 빠르게
strength-standard = 실력: 보통
strength-deep = 실력: 깊게
slide-best = 최선
slide-fine = 이것도 좋음
slide-weaker = 아쉬움
slide-risky = 위험
slide-up = 위로 밀기
slide-down = 아래로 밀기
slide-left = 왼쪽으로 밀기
slide-right = 오른쪽으로 밀기
slide-blocked = 막힘
slide-played = 둔 수
points-lost = { $points }점 손해
review = 복기하기
cancel-review = 복기 취소
close-review = 복기 닫기
review-explained = 가장 아쉬웠던 수입니다. 손해는 코치가 보기에 줄어든 최종 점수입니다.
review-faultless = 코치도 모든 수를 똑같이 두었을 것입니다.
slide-number = { $number }번째 수
count-slides = { $count }번 이동

## Puzzles

tab-puzzles = 퍼즐
kind-slides = 블록 만들기
kind-flight = 직접 정렬
level = 단계
level-name = { $kind } · { $level }
shared-name = { $kind } · 공유됨
play-daily = 오늘의 퍼즐
streak =
    { $days ->
        [0] 연속 기록 없음
       *[other] { $days }일 연속
    }
steps-against-par = { $steps }번 사용 · 최소 { $par }번
slides-goal = { $target } 블록을 만드세요. { $left }번 남았습니다.
out-of-slides = 횟수를 다 썼습니다
flight-goal = 오른쪽과 위로 갈수록 크게 만드세요. 클릭하면 날고, 둥근 버튼은 바꿉니다.
flight-lesson-1 = 선인장은 오른쪽으로 갈수록 커야 합니다. D나 동그란 버튼으로 둘을 교환하세요.
flight-lesson-2 = 드론은 이웃과만 교환합니다. 방향키나 클릭으로 날아간 뒤 교환하세요.
flight-lesson-3 = 위로 갈수록도 커야 합니다. W와 S는 위아래로 교환합니다.
flight-lesson-4 = 한쪽 끝으로 나가면 반대쪽 끝으로 들어옵니다. 왼쪽으로 가 보세요.
flight-lesson-5 = 이제 둘 다입니다. 오른쪽으로, 그리고 위로 갈수록 크게.
flight-controls = 방향키나 클릭으로 이동하고, WASD나 드래그, 동그란 버튼으로 교환합니다.
harvest-now = 모두 순서에 맞습니다!
solved-at-par = { $steps }번보다 적게는 풀 수 없습니다.
solved = 성공!
perfect = 완벽해요!
solved-with-help = 도움을 받아 성공
help-explained = 다른 날 혼자 힘으로 풀면 별이 금색이 됩니다.
help-warning = 힌트나 풀이를 보면 내일까지 이 퍼즐에서는 회색 별만 받습니다.
slides-failed = 가장 큰 블록은 { $largest }, 목표는 { $target }입니다.
level-number = 레벨 { $level }
solved-over-par = { $steps }번 걸렸습니다. { $par }번 만에 풀면 별 세 개입니다.
demonstrating = 가장 짧은 풀이입니다. 다시 시작을 눌러 직접 해 보세요.
hint-slide = 힌트: { $arrow } 방향으로 미세요. { $target }까지 { $left }번 남았습니다.
hint-move = 힌트: { $arrow } 방향으로 이동하세요. 앞으로 { $left }번이면 됩니다.
hint-swap = 힌트: { $arrow } 방향과 교환하세요. 앞으로 { $left }번이면 됩니다.
hint-none = 여기서는 풀 수 없습니다. U로 되돌리세요.
you = 나
ghost-ticks = { $all }틱 중 { $ticks }틱
retry = 다시 시작
hint = 힌트
hint-at-a-cost = 힌트 (오늘은 회색 별)
other-daily = 오늘의 다른 퍼즐
show-me = 풀이 보기
next-level = 다음
share = 공유할 한 줄 복사
copied = 복사했습니다: { $text }
open-code = 공유 코드 열기…
paste-code = 코드나, 코드가 들어 있는 줄 전체를 붙여 넣으세요.
code-refused = 이 공유 코드는 열 수 없습니다: { $cause }
code-expected = 공유 코드가 없습니다. 코드는 TF1-로 시작합니다.

## Settings and saves

settings = 설정
language = 언어
english = English
korean = 한국어
colours = 색
light = 밝게
dark = 어둡게
motion = 움직임
motion-full = 모두
motion-reduced = 줄이기
display = 화면
in-a-window = 창
full-screen = 전체 화면
interface-scale = 인터페이스 크기
change-keys = 키 설정…
usual-keys = 기본 키로 되돌리기
press-a-key = 키를 누르세요…
save-damaged = { $file } 파일이 손상되어 새로 시작합니다. 원래 내용은 { $kept }에 있습니다.
save-damaged-copy-used = { $file } 파일이 손상되어 마지막 정상 사본을 씁니다. 원래 내용은 { $kept }에 있습니다.
save-newer = { $file } 파일은 더 새로운 Tilefarm에서 만든 것입니다. 건드리지 않으므로 바뀐 내용은 저장되지 않습니다.
save-unreadable = { $file } 파일을 읽을 수 없어({ $cause }) 바뀐 내용은 저장되지 않습니다.
save-unwritable = { $folder }에 저장할 수 없습니다({ $cause }). 게임은 계속할 수 있습니다.

## Shortcuts

shortcuts-explained = 이 화면의 단축키입니다. 키를 누르면 바꿀 수 있습니다. Tab과 Enter로 어떤 버튼이든 누를 수 있습니다.
key-undo = 되돌리기 또는 다시 하기
key-take-back = 이전 게임으로 돌아가기
key-take-board-back = 이전 보드로 돌아가기
key-take-field-back = 이전 밭으로 돌아가기
key-steer = 밀기 또는 드론 이동
key-push = 밀기 또는 교환
key-retry = 다시 시작
key-hint = 힌트
key-autoplay = 자동 플레이 켜기 또는 끄기
key-review = 게임 복기, 또는 다음 실수로 가기
key-effort = 플래너의 탐색량 줄이기 또는 늘리기
key-stop-planning = 계획을 멈추고 지금 계획 쓰기
key-next-level = 다음 단계
key-level-map = 모든 단계
key-full-screen = 전체 화면
key-point = 장면에서 가리키기
key-point-finely = 조금씩 가리키기
key-click = 그곳을 클릭 또는 오른쪽 클릭
key-mute = 소리 켜기 또는 끄기
key-screenshot = 스크린샷 저장
shortcuts = 단축키
key-slide = 블록 밀기 (드래그와 같음)
key-solve = 풀기
key-solve-on = 지금 보이는 판에서부터 더 풀기
key-new-board = 새 게임 또는 무작위 보드
key-harvest = 드론이 있는 곳에서 수확
key-next-strategy = 다음 전략
key-new-field = 새 무작위 밭
key-play = 재생 또는 일시 정지
key-step = 한 단계 뒤로 또는 앞으로
key-step-line = 코드 한 줄 뒤로 또는 앞으로
key-breakpoint = 표시된 줄에 중단점 켜기 또는 끄기
key-next-drone = 다음 드론 따라가기
key-close-up = 드론 따라가기 또는 밭 전체 보기
key-next-step = 다음 단계
key-last-step = 이전 단계
key-try = 이 단계를 직접 해 보기
key-answer = 수 입력하기 또는 번호로 고르기
key-erase = 숫자 하나 지우기
key-present = 패널 없이 발표하기, 또는 뒤로 가기
key-details = 옆 패널과 타임라인 보이기 또는 숨기기
key-run-level = 스크립트 실행
key-ends = 처음 또는 끝으로
key-pace = 느리게 또는 빠르게
key-screens = 화면 바꾸기
key-open = 파일 열기
key-editor = 편집기의 스크립트 실행 또는 저장
key-clipboard = 보드나 밭 복사 또는 붙여넣기
key-shortcuts = 이 단축키 보기

## Why a request is refused

refused-no-such-mode = 이 Tilefarm에는 이것을 여는 기능이 들어 있지 않습니다.
refused-race-full = 레인은 최대 { $most }개라서 { $name }을(를) 넣을 수 없습니다. 먼저 하나를 빼세요.
refused-last-two-lanes = 경주에는 레인이 둘 이상 필요합니다. 다른 레인을 먼저 넣은 뒤에 빼세요.
refused-no-planner = 탐색량은 플래너에만 있는데, 지금은 그 전략을 쓰고 있지 않습니다.
refused-not-planning = 계획을 세우는 중이 아니라서 멈출 것이 없습니다.
refused-no-lines = 따라갈 코드 줄이 없습니다. 플래너에는 코드가 없고, 기본 전략의 코드 줄은 48×48 이하의 밭에서만 표시됩니다.
refused-reserved-key = { $key } 키는 패널을 조작하는 데 쓰이므로 다른 기능을 맡길 수 없습니다.
refused-no-path = 저장할 파일의 경로를 입력하세요.
refused-nothing-to-copy = 이 화면에는 복사할 보드나 밭이 없습니다.
refused-nothing-to-paste = 클립보드에 붙여 넣을 글이 없습니다.
refused-no-editor = 편집기에 열린 스크립트가 없습니다.
refused-already-recording = 이미 녹화 중입니다. 끝날 때까지 기다리거나 취소하세요.
refused-no-earlier-game = 이 크기에는 되찾을 이전 게임이 없습니다.
refused-nothing-earlier = 여기서 바뀐 것이 없어 되돌릴 것이 없습니다.
refused-nothing-to-review = 아직 한 번도 이동하지 않아 복기할 것이 없습니다.
refused-game-over = 이 보드에서는 더 이동할 수 없어 코치가 할 일이 없습니다.
refused-autoplay-limit = 자동 플레이는 { $slides }번 이동하면 멈춥니다. 직접 이어서 할 수는 있습니다.
refused-nothing-to-try = 여기에는 직접 해 볼 보드나 밭이 없습니다.
refused-no-puzzle = 먼저 단계를 고르세요.
refused-solved = 이미 푼 퍼즐이어서 힌트로 알려 줄 수가 남아 있지 않습니다.
letters-missing = 이 컴퓨터의 어느 글꼴에도 없어 네모로 보이는 글자가 있습니다: { $letters }. Noto 글꼴처럼 이 글자가 든 글꼴을 설치하세요.

## Work that goes on behind another tab

work-solving = 보드를 푸는 중…
work-reviewing = 게임을 복기하는 중…
work-planning = 비행을 계획하는 중…
work-racing = 여러 밭에서 경주하는 중…
work-preparing = 수업을 준비하는 중…
work-hint = 힌트를 찾는 중…
work-judging = 스크립트를 검사하는 중…
work-go-there = 누르면 그 화면으로 갑니다

## The home screen and the first start

home-motto = 블록을 밀고, 선인장을 정렬하고, 드론을 코딩하세요.
home-continue = 이어 하기
home-classic = 2048 하기
home-classic-explained = 블록 합치기, 코치와 함께
home-campaign = 캠페인
home-campaign-explained = 드론 코딩과 퍼즐 84개
home-daily = 오늘의 퍼즐
home-daily-explained = 날마다 새 퍼즐 두 개
home-lessons = 수업
home-lessons-explained = 정렬과 탐색의 원리 보기
home-workshop = 작업실
home-workshop-explained = 풀이, 농장, 경주
tutorial-merge = 블록을 밀어 붙여 보세요. 드래그하거나 화살표를 누르세요.
tutorial-merged = 같은 블록은 합쳐집니다. 2 + 2 = 4.
tutorial-eight = 이번에는 8을 만들어 보세요.
tutorial-made-eight = 2048은 이렇게 합니다. 다음은 선인장 농장입니다.
tutorial-swap = 선인장은 키 순서대로 서고 싶어 합니다. 시무룩한 둘을 바꿔 주세요.
tutorial-swap-button = 바꾸기
tutorial-harvest = 순서가 맞았습니다! 이제 한 번에 모두 수확할 수 있습니다.
tutorial-harvested = 한 번에 많이 거둘수록 많이 받습니다. 이제 드론에게 시켜 볼까요?

## The map and the campaign

kind-campaign = 드론 프로그래밍
kind-slides-chapter-1 = 첫 합치기
kind-slides-chapter-2 = 두 수 앞
kind-slides-chapter-3 = 달콤한 함정
kind-slides-chapter-4 = 좁은 구석
kind-slides-chapter-5 = 긴 연쇄
kind-slides-chapter-6 = 정상
kind-flight-chapter-1 = 비행 학교
kind-flight-chapter-2 = 짧은 비행
kind-flight-chapter-3 = 작은 밭
kind-flight-chapter-4 = 뒤엉킨 줄
kind-flight-chapter-5 = 먼 길
kind-flight-chapter-6 = 에이스 조종사
snippets-explained = 위에 입력하거나, 눌러서 한 줄을 추가하세요:
remove-line = 한 줄 지우기
end-block = 블록 끝내기
hint-of = 힌트 { $number }/{ $count }: { $hint }
next-hint = 다음 힌트
stuck = 막혔나요?
start-over = 이 레벨 처음부터
show-solution = 풀이 보기 (회색 별만 받음)
other-script = 저장해 둔 다른 스크립트
open-best = 내 최고 풀이 열기
our-solution = 풀이 예
failed-elsewhere = 스크립트는 이런 밭에서도 통해야 합니다. { $reason }
level-mastered = 멋진 비행!
three-stars = 별 세 개
improve = 더 다듬기
stay = 여기 머물기
chapter-done = 챕터 완료!
level-saved = 스크립트는 입력하는 대로 저장됩니다.
level-not-saved = 스크립트를 저장하지 못했습니다. 잃지 않으려면 복사해 두거나 설정에서 저장을 내보내세요.
example-full-field = 가득 찬 밭
example-sparse = 우리 최고 기록
previous-chapter = 이전 장
next-chapter = 다음 장
