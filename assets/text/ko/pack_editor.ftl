### The level editor.

tab-pack-editor = 레벨 편집기
imported-own-levels = 레벨 편집기의 내 레벨: { $count }개.

## Packs

maker-welcome = 나만의 레벨 만들기
maker-welcome-explained = 밭을 그리고 목표를 정한 뒤, 한 번 풀어서 검증하세요. 완성한 팩은 링크로 학급에 보낼 수 있습니다.
maker-packs = 내 팩
maker-new-pack = 새 팩 만들기
maker-copy-example = 예제 팩 복사하기
maker-open = 팩 파일 열기…
maker-delete-pack = 이 팩 삭제
maker-deleted = “{ $title }” 팩을 삭제했습니다. 되돌리기로 복구할 수 있습니다.
maker-pack-title = 팩 제목
maker-untitled-pack = 내 팩
maker-untitled-level = 레벨 { $number }
maker-level-count = 레벨 { $count }개
maker-no-pack = 먼저 팩을 만드세요.
maker-no-levels = 먼저 레벨을 추가하세요.
maker-not-a-pack = 레벨 팩이 아닙니다.
maker-pack-full = 팩에는 레벨을 { $most }개까지 넣을 수 있습니다.
maker-add-level = + 레벨 추가
maker-add-drone = 드론이 일할 밭
maker-add-function = 작성할 함수
maker-earlier = 위로
maker-later = 아래로
maker-copy-level = 복사
maker-delete-level = 삭제
maker-page-levels = 레벨
maker-page-field = 밭
maker-page-goal = 목표
maker-page-limits = 제한
maker-page-help = 도움

## The field

maker-brush = 크기 { $size }인 선인장 칠하기
maker-brush-flag = 깃발 놓기 또는 치우기
maker-flag-explained = 칸을 누르면 깃발이 그곳으로 옮겨집니다.
maker-cell = { $x }, { $y } 칸: 크기 { $size }
maker-width = 너비
maker-height = 높이
maker-shuffle = 섞기
maker-which-field = 밭
maker-add-field = 밭 추가
maker-remove-field = 이 밭 삭제
maker-has-rules = 이 레벨은 “{ $rules }” 규칙에 따라 빈 풀밭에서 시작하므로, 그릴 밭이 없습니다.
maker-calls = 호출과 정답
maker-calls-explained = 내 풀이가 낸 답입니다. 학생의 함수도 같은 답을 내야 합니다.
maker-more-calls = 그 밖에 { $count }개.

## The goal

maker-goal = 드론이 할 일
maker-goal-sort = 밭 정렬하기
maker-goal-harvest = 밭을 정렬하고 수확하기
maker-goal-rows = 가로줄마다 정렬하기
maker-goal-reverse = 가로줄마다 뒤집기
maker-goal-tallest = 가장 큰 선인장 위에 멈추기
maker-goal-flag = 깃발 위에 멈추기
maker-goal-own = 코드로 직접 쓰는 목표
maker-goal-other = 다른 목표
maker-task-sort = 오른쪽과 위로 갈수록 선인장이 커지도록 밭을 정렬하세요.
maker-task-harvest = 밭을 정렬한 뒤 한 번에 수확하세요.
maker-task-rows = 가로줄마다 왼쪽부터 정렬하세요. 선인장은 제 줄에 있어야 합니다.
maker-task-reverse = 가로줄마다 순서를 뒤집으세요.
maker-task-tallest = 가장 큰 선인장 위에 멈추세요.
maker-task-flag = 깃발까지 날아가서 멈추세요.
maker-check = 검사 코드
maker-about-run = 검사 코드가 볼 수 있는 것
maker-about-run-explained =
    run["drone"]: 드론이 멈춘 곳, run["flag"]: 깃발이 있는 곳. 왼쪽 아래에서 센 x와 y입니다.
    run["printed"]: 출력한 줄의 리스트.
    run["harvested"]: 수확했으면 True.
    run["swaps"], run["moves"], run["ticks"], run["measures"], run["drones"]: 각각의 횟수.
    import sort 뒤에는 sort.check(start, end)로 기본 목표를 쓸 수 있습니다.
maker-passes-idle = 아무것도 하지 않는 스크립트도 이 레벨을 통과합니다.
maker-fields = 스크립트를 시험할 밭
maker-fields-one = 이 밭만
maker-fields-any = 이 크기까지의 모든 밭
maker-fields-family = “{ $name }” 종류의 밭
maker-fields-more = 다른 방법
maker-fields-listed = 직접 그린 여러 밭
maker-fields-listed-explained = 밭 아래에서 그릴 밭을 고르세요.
maker-fields-generated = 내 코드가 만드는 밭
maker-generator = 밭을 만드는 코드
maker-solution = 내 풀이
maker-solution-explained = 고칠 때마다 다시 실행합니다. 학생에게는 보내지 않습니다.
maker-function = 함수 이름
maker-function-solution = 내 풀이
maker-function-solution-explained = 정답을 내는 코드입니다. 학생에게는 보내지 않습니다.
maker-cases = 시험할 값
maker-cases-explained = 값마다 함수를 한 번씩 호출합니다.
maker-on-line = { $line }번째 줄: { $cause }

## The code that a new level starts with

maker-template-check =
    # start와 end는 줄의 리스트(맨 윗줄부터).
    # 틀린 점이 있으면 그것을 돌려주세요.
    def check(start, end, run):
        # 왼쪽 위가 그 줄에서 가장 작은가?
        if end[0][0] != min(start[0]):
            return "가장 작은 것이 아닙니다."
maker-template-generator =
    # 줄의 리스트를 맨 윗줄부터 돌려주세요.
    def field(width, height):
        rows = []
        for y in range(height):
            row = []
            for x in range(width):
                row.append(random() * 10 // 1)
            rows.append(row)
        return rows
maker-template-cases =
    # 값 하나는 인자들의 튜플입니다.
    def cases():
        return [
            ([3, 1, 5],),
            ([7],),
            ([],),
        ]
maker-template-solution =
    def total(numbers):
        result = 0
        for number in numbers:
            result += number
        return result

## Limits and help

maker-limits = 제한
maker-limits-explained = 하나라도 넘는 스크립트는 실패합니다.
maker-limit-swaps = 교환 횟수
maker-limit-moves = 이동 횟수
maker-limit-ticks = 걸리는 틱
maker-limit-measures = 측정 횟수
maker-limit-drones = 동시에 나는 드론
maker-limit-size = 코드 크기
maker-par = 별
maker-par-explained = 기준이 없으면 통과한 스크립트는 모두 별 세 개를 받습니다.
maker-has-par = 기준 정하기
maker-par-three = 별 세 개를 받는 최대 틱
maker-par-two = 별 두 개를 받는 최대 틱
maker-offer-par = 내 틱을 별 세 개의 기준으로 삼기
maker-title = 레벨 제목
maker-task = 학생이 읽을 과제
maker-task-missing = 이 레벨에는 아직 과제가 없습니다.
maker-hints = 힌트
maker-hints-explained = 학생은 힌트를 하나씩 열어 봅니다.
maker-hint = 힌트
maker-add-hint = + 힌트 추가
maker-remove-hint = 이 힌트 삭제
maker-starter = 시작 코드
maker-starter-explained = 학생이 처음 받는 스크립트입니다.
maker-languages = 언어
maker-languages-explained = 번역이 없는 글은 모두에게 그대로 보입니다.
maker-bilingual = 영어로도 쓰기
maker-translation = { $name } (영어)

## Proving

maker-solve = 직접 풀기
maker-try = 학생처럼 해 보기
maker-status-checking = 검사하는 중…
maker-status-faulty = 이 레벨에 잘못된 곳이 있습니다.
maker-status-solution-fails = 내 풀이가 통과하지 못합니다.
maker-status-unsolved = 풀 수 있는 레벨인지 한 번 풀어서 검증하세요.
maker-status-no-task = 학생이 할 일을 알 수 있게 과제를 쓰세요.
maker-status-proved = 검증됨
maker-proved-in = 검증되었습니다. 틱: { $ticks }. 코드 크기: { $size }.
maker-mend-first = 아직 이 레벨을 플레이할 수 없습니다: { $cause }

## Sharing and files

maker-share = 공유…
maker-share-heading = 학급에 이 팩 보내기
maker-share-explained = 모든 레벨이 검증되었습니다. 학급 표에서 쓸 수 있도록 풀이와 함께 내 지도에도 올렸습니다. 고친 뒤에는 다시 공유하세요.
maker-with-solutions = 내 풀이도 넣기
maker-share-link = 링크 만들기
maker-share-file = 학생용 파일 저장…
maker-cannot-share = { $number }번 레벨 “{ $title }”: 아직 공유할 수 없습니다. { $cause }
maker-cannot-save = 작업은 여기에 보관되어 있지만, { $number }번 레벨 “{ $title }” 때문에 파일로 저장할 수 없습니다. { $cause }
maker-is-own-file = 이 팩의 원본 파일입니다. 다른 이름을 고르세요.
maker-save = 풀이와 함께 파일로 저장
maker-save-as = 다른 이름으로 저장…
maker-file-saved = { $file }에 저장됨
maker-file-behind = { $file } 저장 뒤에 고침
maker-replace-heading = 파일을 덮어쓸까요?
maker-replace-explained = { $file } 파일은 편집기 밖에서 쓰거나 고쳤습니다. 덮어쓰면 주석과 서식, 그리고 읽지 못한 변경 내용이 사라집니다.
maker-reloaded = { $file } 파일이 바뀌어 다시 읽었습니다.
maker-reloaded-both = 같은 레벨을 여기와 { $file }에서 모두 고쳤습니다. 여기서 고친 것은 목록에서 파일의 것 바로 뒤에 있습니다.
maker-not-reloaded = 팩 파일을 읽을 수 없어 여기의 내용은 그대로 두었습니다. { $cause }
