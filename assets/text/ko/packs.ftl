### Packs on the map, and what their levels show.

kind-packs = 수업 묶음
packs-welcome = 선생님이나 친구가 만든 레벨
packs-explained = 묶음은 누구나 만들 수 있는 레벨 모음입니다. 링크나 파일을 열면 여기에 나타나고, 별도 따로 모입니다.
open-example-pack = 예시 묶음 해 보기
open-pack-button = 묶음 열기
open-pack = 레벨 묶음 열기
paste-pack = 또는 링크나 내용을 붙여 넣으세요:
make-levels = 레벨 만들기
class-table = 학급 채점표
choose-pack = 묶음 고르기
share-pack = 이 묶음 공유…
remove-pack = 이 묶음 치우기…
remove-pack-heading = 이 묶음을 지도에서 치울까요?
remove-pack-explained = “{ $title }”에서 쓴 스크립트와 별은 남아 있고, 링크나 파일로 다시 열면 돌아옵니다.
remove-pack-confirm = 치우기
imported-packs = 지도에 더한 레벨 묶음 { $count }개.
work-proving = 묶음을 검사하는 중…
saved-pack = 묶음
link-pack-not-here = 이 주소가 가리키는 묶음이 이 기기에 없습니다. 공유 버튼으로 만든 링크를 받으세요.
level-no-hints = 이 레벨에는 힌트가 없습니다.
level-on-loan = 이 스크립트는 여기서 시험만 하는 것이라 내 레벨 기록에 저장되지 않습니다.
level-done = 마치기
failed-call = 아직 아닙니다. 함수가 틀리는 가장 작은 호출입니다.
call-given = { $function } 함수가 받는 값
call-expected = 돌려줘야 하는 값
call-got = 내 함수가 돌려준 값
size-of = 코드 크기: { $size } (최대 { $most })
size-explained = 이름, 키워드, 숫자, 문자열, 연산자를 하나씩 셉니다. 주석과 괄호는 세지 않습니다.
other-fields = 다른 밭에서도 시험합니다.
obstacles-legend = 드론은 왼쪽 아래에서 출발합니다. #은 바위이고, !는 옮길 수 없는 선인장입니다.
continues-level = `{ $id }`에서 쓴 스크립트를 이 위에 붙이세요.
limits = 제한: { $limits }
limit-swaps = 교환 { $most }번
limit-moves = 이동 { $most }번
limit-ticks = { $most }틱
limit-measures = 측정 { $most }번
limit-drones = 드론 { $most }대
limit-size = 코드 크기 { $most }

## A pass

pack-done = 모든 레벨을 풀었어요!
score-ticks = 틱
score-game-ticks = 게임 틱
score-seconds = 초
score-size = 코드 크기
score-own-best = 내 최고 { $best }
score-best-known = 기록 { $best }
third-star-size = 별 셋을 받으려면 코드 크기가 { $size } 이하여야 합니다.
third-star-ticks = 잘 됩니다. 별 셋을 받으려면 { $ticks } 이하로 줄이세요.
passed-fields = 밭 { $count }개에서 모두 됩니다. 이동과 교환은 1틱씩이고, 밭이 여럿이면 평균입니다.
passed-calls = 호출 { $count }번 모두 맞습니다.
passed-runs = { $count }번의 실행 모두 목표에 닿습니다.
open-own-solution = 내 풀이 열기: { $ticks }, 크기 { $size }
open-helped-solution = 도움받은 풀이 열기: { $ticks }, 크기 { $size }
close-hint = 힌트 닫기

## A 2048 bot

score-points = 점수
score-slide-ticks = 한 수의 게임 틱
third-star-points = 잘 됩니다. 별 세 개에는 평균 { $points }점이 필요합니다.
passed-games = 점수는 { $count }판의 평균이고, ± 뒤는 오차 범위입니다.
open-own-bot = 내 봇 열기: { $points }점, 크기 { $size }
open-helped-bot = 도움받은 내 봇 열기: { $points }점, 크기 { $size }
class-points = { $points }점, 크기 { $size }
maker-has-games = 이 레벨에서는 봇이 2048을 { $count }판 합니다. `games`, `points`, `check`는 묶음 파일에서 고치세요.
bot-game = 시드 { $seed }의 게임
bot-game-failed = 시드 { $seed }, 여기서 실패
bot-game-inspected = 이 선택을 한 줄씩 따라가세요
bot-mean-of = { $count }판의 평균 점수
bot-yours = 내 봇
bot-play = 재생
bot-pause = 멈춤
bot-inspect = 디버그
bot-watch = 게임으로 돌아가기
tab-bots = 봇
bots-heading = 2048 봇
bots-explained = 봇은 choose(board)가 North, East, South, West 중 하나를 돌려주는 스크립트입니다. slide(board, direction)으로 민 뒤의 보드를 미리 볼 수 있습니다.
bots-write = 봇 만들기
bots-open = 봇 열기…
bots-scoring = 점수 재기
bots-games = 판 수
bots-games-10 = 10판
bots-games-100 = 100판
bots-games-1000 = 1,000판
bots-other-games = 다른 판
bots-race = 겨루기
bots-none = 먼저 봇을 만들거나 여세요.
bots-reached = 타일마다 도달한 판의 비율: { $shares }
bots-scoring-so-far = 점수를 재는 중: { $count }판 중 { $done }판
work-bot = 봇의 게임을 진행하는 중

## What a player's function can do

play-own-slide = 이 코드로 하기
watch-own-search = 나무 보기
own-game = 내가 만든 2048
own-game-explained = 밀기는 모두 내 `{ $function }` 함수가 합니다. 지금까지 { $slides }번.
own-game-over = 내 `{ $function }` 함수로 { $slides }번 민 끝에 게임이 끝났습니다.
own-game-no-board = 함수가 같은 크기의 보드를 돌려주지 않았습니다.
own-game-too-slow = 함수가 한 번 미는 데 너무 오래 걸립니다.
own-search = 내가 만든 탐색
own-search-play = 재생
own-search-pause = 일시 정지
own-search-no-tree = 민 보드를 들고 자신을 다시 부르는 함수가 없어서 그릴 나무가 없습니다.
