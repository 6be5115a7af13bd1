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

link-refused = 이 링크를 열 수 없습니다: { $cause }
link-damaged = 링크가 잘렸거나 잘못 입력되었습니다. 전체를 다시 복사하세요
link-no-step = 단계는 1부터 { $count }까지 있습니다
link-no-level = 이 버전의 Tilefarm에는 그런 레벨이 없습니다
link-scene = 링크의 장면
link-needs-imports = 이 스크립트는 다른 파일을 가져오는데, 링크에는 파일 하나만 담을 수 있습니다. 폴더째 보내세요.
link-needs-files = 여기 있는 스크립트에는 다른 파일이 필요한데, 링크에는 파일을 담을 수 없습니다. 대신 장면으로 저장하세요.

export-saves = 저장 내보내기…
import-saves = 저장 가져오기…
import-heading = 저장 가져오기
import-explained = 파일에 있는 별, 기록, 게임, 스크립트를 내 것에 더합니다. 설정은 파일의 것으로 바뀝니다.
import-confirm = 가져오기
import-done = 저장을 가져왔습니다. Tilefarm을 다시 시작하면 보입니다.
bundle-damaged = 내보낸 저장 파일이 아니거나 온전하지 않습니다
bundle-newer = 더 새로운 Tilefarm에서 내보낸 파일입니다. 업데이트한 뒤에 가져오세요
bundle-in-the-way = 이곳의 저장 파일을 읽을 수 없거나 더 새로운 Tilefarm의 것이어서 아무것도 더할 수 없습니다.
bundle-not-saved = 저장을 가져오지 못했습니다: { $cause }

format = 형식
format-mp4 = MP4
format-gif = GIF
format-png = PNG
format-other = 기타

web-downloaded = 내려받았습니다: { $path }
web-path-hint = 파일 이름
web-fetch-failed = 코치를 내려받지 못했습니다. 인터넷에 연결한 뒤 다시 해 보세요.
web-record-formats = GIF와 PNG는 여기에서 만들고, 다 되면 내려받습니다.
web-no-movies = 브라우저에서는 GIF와 PNG만 만들 수 있습니다. 이 형식은 장면을 저장한 뒤 데스크톱에서 명령을 실행하세요.
