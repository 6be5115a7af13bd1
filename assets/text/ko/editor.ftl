### The code editor and its reference. The Korean is written by a model.

## The editor

editor-text = { $file } 코드
editor-empty = 여기에 프로그램을 쓰세요
editor-read-only = { $file } (읽기 전용)
editor-breakpoint = { $line }번째 줄에서 멈추기
editor-margin = ↓ 줄마다 든 게임 틱
editor-line-cost = 게임 틱: { $ticks } (전체의 { $percent }%) · 실행 횟수: { $runs }
editor-margin-ticks = ↓ 줄마다 든 틱(동작 수)
editor-line-ticks = 틱: { $ticks } · 실행 횟수: { $runs }
editor-call = { $function }(), { $line }번째 줄
editor-globals = 전역 변수
editor-stack-height = 호출 스택의 높이
next-breakpoint = ↓ 중단점
editor-more-calls = 그 아래의 호출: { $count }개
editor-find = 찾기
editor-find-count = { $count }개 중 { $place }
editor-find-none = 없음
editor-find-previous = 이전 결과
editor-find-next = 다음 결과
editor-find-close = 찾기 닫기
editor-reference = 함수 목록
editor-reference-search = 내장 함수 검색
editor-reference-insert = { $name } 넣기
editor-keys = Tab, Shift+Tab 들여쓰기 · Ctrl+/ 주석 · Ctrl+Space 자동 완성 · Ctrl+F 찾기
indent = 들여쓰기
outdent = 내어쓰기
paste = 붙이기
done-typing = 완료
editor-output = 출력 ({ $count })
editor-copy-output = 출력 복사
editor-drone = 드론 { $drone }

## The player's scripts

editor-more = 더 보기
editor-close = 편집기 닫기
editor-new = 새 스크립트
editor-save-as = 다른 이름으로 저장…
editor-rename = 이름 바꾸기…
editor-rules = 실행 방식
editor-others = 열려 있는 다른 스크립트
rename-heading = 스크립트 이름 바꾸기
rename-name = 새 이름
rename-file-too = 파일 이름도 함께 바뀝니다.
rename-confirm = 이름 바꾸기
rename-bad-name = 폴더 없이 파일 이름만 적으세요.
rename-taken = { $name } 스크립트가 이미 있습니다.

## Best times on a whole farm

best-times = 최고 기록
your-best-script = 내 최고 기록
timing-seconds = { $seconds }초
timing-explained = 기록은 같은 농장 { $farms }곳의 평균입니다. 목표에 도달하면 내 기록이 생깁니다.
timing-running = 농장 { $farms }곳에서 { $file } 기록을 재는 중…
timing-example = 예제 그대로입니다. 동작을 바꾸면 내 기록이 됩니다.
timing-done = { $file }: 농장 { $farms }곳 평균 { $time }
timing-new-best = 새 최고 기록! 농장 { $farms }곳 평균 { $time }
timing-refused = 기록 없음. 시드 { $seed }: { $cause }
timing-stopped = 기록 측정을 멈췄습니다.

## What a built-in costs

cost-free = 0틱
cost-one = 1 게임 틱
cost-action = 200 게임 틱
cost-second = 1초
cost-wait = 기다린 시간 + 1 게임 틱
cost-per-item = 항목마다 약 1 게임 틱
cost-varies = 1 게임 틱 이상

## What a built-in does

builtin-move = 한 칸 날아갑니다. 가장자리를 넘으면 반대편으로 나옵니다.
builtin-swap = 드론 아래의 선인장을 이웃 선인장과 맞바꿉니다.
builtin-measure = 드론 아래나 이웃 칸의 선인장 크기입니다. 없으면 None입니다.
builtin-compare = 크레인용: 첫 칸의 선인장이 다른 칸보다 작으면 -1, 같으면 0, 크면 1입니다. 칸은 x 또는 (x, y)입니다.
builtin-exchange = 크레인용: 아무 두 칸의 선인장을 맞바꿉니다. 칸은 x 또는 (x, y)입니다.
builtin-harvest = 이 칸을 수확합니다. 정렬된 선인장은 함께 수확되어 n개가 n²개가 됩니다.
builtin-North = 밭의 위쪽 방향입니다. y가 커집니다.
builtin-East = 오른쪽 방향입니다. x가 커집니다.
builtin-South = 밭의 아래쪽 방향입니다. y가 작아집니다.
builtin-West = 왼쪽 방향입니다. x가 작아집니다.
builtin-get_pos_x = 드론이 있는 열입니다. 서쪽 끝이 0입니다.
builtin-get_pos_y = 드론이 있는 행입니다. 남쪽 끝이 0입니다.
builtin-get_world_size = 한 변의 칸 수입니다. 정사각형이 아닌 밭에서는 높이입니다.
builtin-get_world_width = 열의 수입니다. Tilefarm에만 있습니다.
builtin-get_world_height = 행의 수입니다. Tilefarm에만 있습니다.
builtin-range = 반복에 쓸 수를 만듭니다. range(3)은 0, 1, 2입니다.
builtin-quick_print = 시간을 쓰지 않고 한 줄을 출력합니다.
builtin-print = 한 줄을 천천히 출력합니다.
builtin-plant = 이 칸에 심습니다. 예: plant(Entities.Cactus)
builtin-till = 풀밭을 흙으로, 흙을 다시 풀밭으로 바꿉니다.
builtin-can_harvest = 이 칸의 식물이 다 자랐으면 True입니다.
builtin-can_move = 그 방향으로 날 수 있으면 True입니다. 레벨의 바위와 울타리만 길을 막습니다.
builtin-can_swap = 그 방향으로 교환할 수 있으면 True입니다. 가장자리, 바위, 고정된 선인장이 있으면 안 됩니다. Tilefarm에만 있습니다.
builtin-get_entity_type = 이 칸이나 이웃 칸에서 자라는 것입니다. Entities.Cactus 같은 값이거나 None입니다.
builtin-get_ground_type = 이 칸이나 이웃 칸의 땅입니다. Grounds.Grassland 또는 Grounds.Soil입니다.
builtin-get_water = 이 칸이 젖은 정도입니다. 0부터 1까지입니다.
builtin-use_item = Items.Water나 Items.Fertilizer 같은 아이템을 이 칸에 씁니다.
builtin-num_items = 가지고 있는 아이템의 수입니다.
builtin-spawn_drone = 그 함수를 실행할 드론을 이 칸에 띄우고 돌려줍니다. 남은 드론이 없으면 None입니다.
builtin-wait_for = 드론이 끝날 때까지 기다렸다가 그 결과를 돌려줍니다.
builtin-has_finished = 그 드론이 끝났으면 True입니다.
builtin-num_drones = 날고 있는 드론의 수입니다.
builtin-max_drones = 한꺼번에 날 수 있는 드론의 수입니다.
builtin-len = 리스트, 튜플, 집합, 딕셔너리, 문자열의 길이입니다.
builtin-abs = 수의 절댓값입니다.
builtin-min = 여러 값이나 한 컬렉션에서 가장 작은 값입니다.
builtin-max = 여러 값이나 한 컬렉션에서 가장 큰 값입니다.
builtin-random = 0 이상 1 미만의 난수입니다.
builtin-str = 값을 문자열로 바꿉니다.
builtin-list = 그 항목들로 새 리스트를 만듭니다.
builtin-set = 항목이 한 번씩만 들어가는 새 집합을 만듭니다.
builtin-dict = 다른 딕셔너리나 쌍들로 새 딕셔너리를 만듭니다.
builtin-append = 끝에 항목을 더합니다. xs.append(item)으로도 씁니다.
builtin-insert = 그 자리에 항목을 끼워 넣고 나머지를 뒤로 밉니다.
builtin-pop = 리스트의 마지막 항목이나, 그 인덱스 또는 키의 항목을 꺼내 돌려줍니다.
builtin-remove = 리스트나 집합에서 항목을 뺍니다.
builtin-add = 집합에 항목을 넣습니다. seen.add(item)으로도 씁니다.
builtin-get_tick_count = 시작한 뒤로 지난 게임 틱입니다.
builtin-get_time = 시작한 뒤로 지난 게임 속 시간(초)입니다.
builtin-clear = 농장을 비우고 다른 드론을 끝낸 뒤 처음 칸으로 돌아갑니다.
builtin-set_world_size = 농장을 그 크기로 바꿉니다. 크기가 달라지면 농장을 비웁니다.
builtin-set_execution_speed = 게임의 시계를 그 속도로 늦춥니다.
builtin-change_hat = Hats 가운데 하나를 고릅니다. 여기서는 달라지는 것이 없습니다.
builtin-do_a_flip = 공중제비를 돌며 1초를 보냅니다.
builtin-pet_the_piggy = 돼지를 쓰다듬으며 1초를 보냅니다.
builtin-get_pos_z = 드론의 높이입니다. 이 농장에는 지하가 없어서 언제나 0입니다.
builtin-get_companion = 이 식물이 곁에 두고 싶은 식물입니다. 여기서는 언제나 None입니다.
builtin-get_cost = 식물이나 해금의 가격을 아이템 딕셔너리로 돌려줍니다.
builtin-num_unlocked = 해금의 단계입니다. 잠겨 있으면 0입니다.
builtin-unlock = 원작에서 해금을 삽니다. 여기서는 아무것도 사지 않습니다.
builtin-leaderboard_run = 선인장 순위표의 농장에서 다른 파일을 실행합니다.
builtin-simulate = 별도의 농장에서 다른 파일을 실행하고 걸린 시간(초)을 돌려줍니다.
builtin-Entities = Entities.Cactus 같은 식물의 종류입니다.
builtin-Grounds = Grounds.Soil 같은 땅의 종류입니다.
builtin-Items = Items.Water처럼 가질 수 있는 아이템입니다.
builtin-Hats = change_hat에 쓰는 드론의 모자입니다.
builtin-Unlocks = Unlocks.Speed 같은 원작의 해금입니다.
builtin-Leaderboards = leaderboard_run에 쓰는 순위표입니다.

## Grading a class

grade-all = 모두 채점
start-one = 하나만 실행…
