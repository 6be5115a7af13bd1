### Errors and notes in Korean, written by a model. Terms follow window.ftl.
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
name-of-colour = 색
name-of-player = 플레이어
name-of-mode = 모드
name-of-part = 화면 요소
name-of-preset = 프리셋
name-of-rules = 규칙
name-of-slide = 이동 방향
name-of-strategy = 전략
name-of-reach = 닿는 범위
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
picture-unreadable = 한 변이 { $most }픽셀 이하인 PNG나 JPEG가 아닙니다. ({ $original })
picture-too-large = 그림은 { $mib } MiB 이하여야 합니다.
picture-needs-desktop = 그림은 데스크톱 게임에서만 보여 줄 수 있습니다.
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
grid-flat-not-square = N 없이 한 줄로 쓸 때는 칸이 4, 9, 16 …개여야 하는데 { $found }개입니다.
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
note-read-as-list = { $found }칸을 앞에 N이 없는 { $side }×{ $side } 보드로 읽었습니다.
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

## Scenes

scene-too-large = 스크립트까지 모두 풀어 쓰면 단계들이 한도({ $mib } MiB)를 넘습니다. 장면을 여러 파일로 나누세요.
scene-version = 읽을 수 있는 version 값은 { $version }입니다. 그 뒤의 버전에는 더 새로운 Tilefarm이 필요합니다.
scene-no-steps = [[step]] 단계가 하나 이상 있어야 합니다.
scene-id-twice = 다른 단계가 이미 쓰는 id입니다: “{ $id }”
scene-no-level = 캠페인에도 이 장면의 [[pack]]에도 `{ $key }` 레벨이 없습니다.
scene-level-twice = 앞의 팩에 이미 `{ $key }` 레벨이 있습니다.
scene-not-with-level = `level` 키가 있는 단계에는 `{ $key }` 키를 쓸 수 없습니다.
scene-not-on-a-card = 카드는 글만 보여 주므로 `{ $key }` 키를 쓸 수 없습니다.
form-needs-number = 정답을 0 이상의 수로 적으세요.
form-needs-figure = 게임이 무엇을 셀지 고르세요.
form-needs-choices = 보기를 두 개 이상 적으세요.
form-needs-right-choice = 정답인 보기에 체크하세요.
form-needs-cell = 그림에서 정답인 칸을 누르세요. 여러 개여도 됩니다.
form-too-many-points = 한 단계에서 가리킬 수 있는 것은 { $most }개까지입니다.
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
scene-rules = rules는 스크립트 하나를 field나 code로 보여 줄 때, 또는 스크립트들을 trials로 보여 줄 때만 쓸 수 있습니다.
scene-rules-need-a-drone = 맨땅에서 농사짓는 스크립트에는 드론이 필요하며, 격자에 넣을 수 없습니다.
scene-grid-view = 격자는 code나 trials로 보여 줄 수 없습니다.
scene-grid-scripts = 스크립트와 플래너는 격자에서 최대 { $most }개 레인까지만 쓸 수 있습니다.
scene-grid-cells = 격자의 칸이 모두 { $cells }개가 됩니다. 한도는 { $most }개입니다.
scene-example = { $name } 예제는 빈 풀밭에서 시작하므로 `rules` 키가 필요합니다.
scene-start = `call` 키와 `set` 키는 `strategies` 목록의 첫 스크립트에만 쓸 수 있습니다.
scene-figure-without-subject = `{ $name }` 수치를 쓰려면 보드나 정렬할 밭이 있어야 합니다.
scene-growth = growth는 가로를 두 배로 늘리므로 가로가 { $most } 이하여야 합니다.
scene-lane = `{ $lane }` 레인이 없습니다. 이 단계의 레인은 { $lanes }입니다.
scene-unsaved-script = 먼저 { $name } 파일을 저장하세요. import가 있는 스크립트는 파일에서 읽습니다.
scene-needs-point = `{ $key }` 키는 `point` 키와 함께 씁니다.
scene-list-length = { $least }~{ $most }개짜리 목록이어야 합니다.
scene-no-targets = 이 단계에는 가리킬 것이 없습니다.
scene-target = 이 단계에 있는 것을 1부터 세어 적으세요. 마지막은 { $examples }입니다.
scene-two-answers = 질문에는 `answer`, `choices`, `click`, `move` 중 하나만 쓸 수 있습니다.
scene-needs-question = `{ $key }` 키는 `question` 키와 함께 씁니다.
scene-answer = 0 이상의 수나, 값이 수인 수치 하나를 적으세요.
scene-no-right-choice = 정답이 될 수 있는 보기가 없습니다. 보기 하나에 `if` 키를 넣으세요.
scene-condition = true를 적거나, 두 값을 <, <=, =, !=, >=, > 기호로 비교하세요.
scene-click = 누를 수 있는 것은 칸, 행, 열뿐입니다.
scene-move = `move` 키에는 한 번 이상 밀 수 있는 `board` 키가 필요합니다.
scene-of-next-step = 답의 수치는 다음 단계에서 가져옵니다. { $cause }
scene-one-for-each-lane = `{ $key }` 값은 레인마다 하나씩, 모두 { $lanes }개여야 합니다.
scene-colour = { $cause } 색은 #rrggbb 꼴로도 적을 수 있습니다.
scene-search = 탐색은 새 블록이 나오지 않는 { $side }×{ $side } 이하의 온전한 보드에서 1~{ $most }번 이동까지만 보여 줍니다.
scene-player-count = 플레이어는 1~{ $most }명이어야 합니다.
scene-players = 플레이어는 온전한 보드나 { $most }×{ $most } 이하의 클래식 게임에서만 비교할 수 있습니다.
scene-two-ways-to-play = 한 단계에는 `slides`, `search`, `players` 중 하나만 쓸 수 있습니다. 바꾸려면 보드를 다시 적으세요.
scene-needs-players = `{ $key }` 키는 `players` 키와 함께 씁니다.
scene-figure-of-strategies = `{ $name }` 수치는 내장 전략에서만 셉니다. `{ $lane }` 레인에는 `ticks`, `moves`, `swaps`를 쓸 수 있습니다.
scene-live-figure = `{ $name }` 수치는 재생 위치를 따라가므로 게임 틱에서는 쓸 수 없습니다.

## Scenes: notes

scene-long-line = `{ $key }` 값이 너무 길어서 읽기 어렵습니다. 영문 { $letters }자(한글은 그 절반) 정도의 한 줄로 줄이세요.
scene-long-text = `{ $key }` 값이 너무 길어서 읽기 어렵습니다. 한 줄에 영문 { $letters }자(한글은 그 절반) 정도로 { $lines }줄까지 쓰거나 여러 단계로 나누세요.
scene-past-end = `{ $key }` 값이 끝을 지나칩니다. { $end }
scene-end-ticks = { $ticks }틱에서 끝납니다.
scene-end-slides = { $slides }번 밀면 끝납니다.
scene-end-steps = 탐색은 { $steps }걸음으로 끝납니다.
scene-end-passes = 첫 레인은 순회 { $passes }번으로 끝납니다.
scene-backwards = 이 단계는 `{ $from }`에서 시작하는데 그보다 앞인 `{ $to }`에서 멈추므로 아무것도 재생하지 않습니다. `from` 값을 앞당기거나 `to` 값을 늦추세요.
scene-no-playhead = 이 보기에는 재생할 것이 없어서 `{ $key }` 값은 쓰이지 않습니다.
scene-more-notes = 여기부터 알림이 더 있지만 생략합니다.

## Scenes: what the TOML parser says

toml-unknown-key = 알 수 없는 키입니다: `{ $key }`. 쓸 수 있는 키는 { $choices }입니다.
toml-unknown-value = 알 수 없는 값입니다: `{ $value }`. 쓸 수 있는 값은 { $choices }입니다.
toml-missing-key = `{ $key }` 키가 빠졌습니다.
toml-repeated-key = 같은 키가 두 번 나옵니다.
toml-expected-text = 따옴표로 감싼 문자열이어야 합니다.
toml-expected-count = 따옴표 없이 적은 정수여야 합니다.
toml-expected-number = 따옴표 없이 적은 숫자여야 합니다.
toml-expected-truth = true 또는 false여야 합니다.
toml-expected-list = 대괄호로 감싼 목록이어야 합니다. 수업의 단계는 [[step]], 묶음의 레벨은 [[level]]처럼 적습니다.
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
video-broken-encoder = 이 ffmpeg의 목록에 `{ $encoder }` 인코더가 있지만, 그것도 이 형식의 다른 인코더도 동작하지 않습니다. { $cause } ffmpeg 전체 빌드를 설치하세요. { video-without-ffmpeg }
video-without-ffmpeg = .gif, .png, 프레임 폴더는 설치 없이도 녹화할 수 있습니다.
video-ffmpeg-failed = ffmpeg가 실패했습니다({ $cause }).
video-ffmpeg-ended-early = 마지막 프레임 전에 종료됨
video-side-file-unwritten = 영상은 완성했지만 자막이나 챕터를 `{ $path }`에 쓰지 못했습니다({ $cause }).
video-side-file-set-aside = `{ $path }` 파일은 이 영상의 것이 아니거나 수정된 것이어서 다른 이름으로 보관했습니다: `{ $kept }`
video-side-file-stale = `{ $path }` 파일은 이 영상의 것이 아니지만 치우지 못했습니다({ $cause }).
video-too-few-chapters = 챕터 목록은 만들지 않았습니다. YouTube는 { $seconds }초 이상인 챕터가 { $count }개 이상 있어야 목록을 인식합니다.
video-replaces-input = `{ $path }`에 쓰면 이 영상의 재료인 `{ $input }` 파일을 덮어쓰게 됩니다. 다른 이름으로 저장하세요.
video-foreign-frame = `{ $path }` 파일은 Tilefarm이 만든 그대로의 프레임이 아니어서 녹화하면 사라지게 됩니다. 파일을 옮기거나 다른 폴더를 고르세요.
video-not-sound = `{ $path }` 파일을 소리로 읽을 수 없습니다. { $cause }
video-sound-empty = 소리의 길이가 0입니다.
video-has-no-sound = 이 형식에는 소리가 없습니다. 음악이나 목소리를 넣으려면 .mp4나 .webm으로 녹화하세요.
video-frame-size = { $found }바이트짜리 프레임은 { $resolution } RGBA 화면이 아닙니다.
video-no-frames = 녹화할 프레임이 없습니다.
video-encoder-stopped = 인코더가 멈췄습니다.
video-cannot-start = 녹화를 시작할 수 없습니다({ $cause }).
video-endless = 스크립트가 { $actions }번 행동하고도 끝나지 않았습니다. 일부만 녹화하려면 장면에 `to` 키를 쓰세요.
video-too-long = 영상 길이가 { $hours }시간 { $minutes }분이 되어 한도인 { $most }시간을 넘습니다. 길이(`--duration`)를 정하거나, 가장 긴 단계를 `speed`, `to`, `hold` 키로 줄이세요.
video-no-adapter = 그래픽 어댑터를 찾지 못했습니다. 그래픽 카드의 Vulkan 드라이버나 소프트웨어 드라이버를 설치하세요. Debian과 Ubuntu에서는 libvulkan1과 mesa-vulkan-drivers 패키지입니다.
video-adapter-lost = 그래픽 어댑터가 응답하지 않습니다.
video-cancelled = 취소했습니다. 파일은 만들지 않았습니다.
