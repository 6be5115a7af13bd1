# 링크, 내보낸 저장 파일, 브라우저에서 다른 점.

share-link = 공유…
share-heading = 공유
share-code = 공유 코드 복사
editor-share = 링크로 공유…
link = 링크
link-explained = 브라우저에서 열거나 데스크톱의 Tilefarm에 붙여 넣으세요. 모든 내용이 주소 안에 있어서 아무것도 올리지 않습니다.
copy-link = 링크 복사
link-copied = 링크를 복사했습니다.
copy-embedding = 웹 페이지에 넣을 HTML 복사
copy-refused = 브라우저나 시스템이 허용하지 않아 복사하지 못했습니다. 클립보드를 허용한 뒤 다시 해 보세요.
grid-copied = 숫자 줄로 복사했습니다.
site = 링크에 쓸 사이트
link-without-site = 이 Tilefarm에는 다른 사람이 접속할 수 있는 사이트가 정해져 있지 않습니다. 이 링크는 받는 사람이 자기 Tilefarm에 붙여 넣으면 열립니다. 브라우저에서 열리는 링크를 만들려면 게임을 올려 둔 주소를 적으세요.
licences = 라이선스…
licences-heading = 라이선스
licences-explained = Tilefarm을 만드는 데 쓴 라이브러리의 라이선스는 배포 패키지에 든 licences.txt에 있습니다. 아래는 게임과 글꼴의 라이선스입니다.

link-refused = 이 링크를 열 수 없습니다: { $cause }
link-damaged = 링크가 잘렸거나 잘못 입력되었습니다. 전체를 다시 복사하세요
link-no-step = 단계는 1부터 { $count }까지 있습니다
link-no-level = 이 버전의 Tilefarm에는 그런 레벨이 없습니다
link-scene = 링크의 장면
link-pack = 링크 속 묶음
link-needs-imports = 이 스크립트는 다른 파일을 가져오는데, 링크에는 파일 하나만 담을 수 있습니다. 폴더째 보내세요.
link-needs-files = 여기 있는 스크립트에는 다른 파일이 필요한데, 링크에는 파일을 담을 수 없습니다. 대신 장면으로 저장하세요.

saves-may-be-erased = 이 브라우저는 공간이 부족하거나 일주일 동안 방문하지 않으면 저장 내용을 지울 수 있습니다. 내보내서 사본을 보관하세요.
export-saves = 저장 내보내기…
import-saves = 저장 가져오기…
import-heading = 저장 가져오기
import-explained = 파일에 있는 별, 기록, 게임, 스크립트, 수업 단계를 내 것에 더합니다. 여기 있는 것은 하나도 지우지 않습니다.
import-settings = 내 설정 대신 파일의 설정 쓰기
import-confirm = 가져오기
import-done = 가져온 것
import-nothing = 이 파일에 든 것은 모두 이미 여기 있습니다
imported-games = 2048 게임 { $count }개. 더 보기의 이전 게임에서 찾을 수 있습니다.
imported-levels = 별, 스크립트, 힌트가 더해진 레벨 { $count }개.
imported-puzzles = 퍼즐 기록과 풀던 퍼즐 { $count }개.
imported-scripts = 스크립트 { $count }개. 농장의 전략 목록에 있습니다.
imported-farm-bests = 농장 전체 최고 기록 { $count }개.
imported-boards = 판과 밭 { $count }개. 작업실에서 되돌리기를 누르면 나옵니다.
imported-steps = 내 수업 끝에 붙은 단계 { $count }개.
imported-answers = 수업 문제에 낸 답 { $count }개.
imported-settings = 파일의 설정.
bundle-damaged = 내보낸 저장 파일이 아니거나 온전하지 않습니다
bundle-too-large = 내보낸 저장 파일은 { $most } MiB를 넘을 수 없습니다
bundle-newer = 더 새로운 Tilefarm에서 내보낸 파일입니다. 업데이트한 뒤에 가져오세요

format = 형식
format-mp4 = MP4
format-gif = GIF
format-png = PNG
format-other = 기타

web-downloaded = 내려받았습니다: { $path }
web-path-hint = 파일 이름
namesake-heading = 다른 { $name } 파일이 이미 있습니다
namesake-explained = 같은 스크립트의 새 버전이면 바꾸세요. 저장하지 않은 편집 내용은 사본으로 옮깁니다.
keep-both = 둘 다 두기
import-in-the-way = 이 스크립트가 가져오는 { $name } 파일과 이름이 같은 다른 파일이 그 폴더에 있습니다. 다른 폴더에 저장하세요.
web-fetch-failed = 코치를 내려받지 못했습니다. 인터넷에 연결한 뒤 다시 해 보세요.
web-font-failed = 글꼴을 내려받지 못해 일부 글자가 네모로 보입니다. 인터넷에 연결한 뒤 페이지를 새로 고치세요.
web-record-formats = GIF와 PNG는 여기에서 만들고, 다 되면 내려받습니다.
web-no-movies = 브라우저에서는 GIF와 PNG만 만들 수 있습니다. 이 형식은 장면을 저장한 뒤 데스크톱에서 명령을 실행하세요.
