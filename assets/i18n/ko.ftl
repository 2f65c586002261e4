# Korean. Every entry here has a twin in en.ftl.

## Tiles and styles

tile-floor = 빈칸
tile-wall = 벽
tile-start = 출발점
tile-exit = 출구
tile-person = 사람
tile-trash = 쓰레기
tile-ghost = 유령
style-open = 빈 격자
style-scattered = 흩뿌리기
style-maze = 완전 미로
style-loops = 순환 미로
style-rooms = 방
style-caves = 동굴
style-snake = 지그재그
style-spiral = 나선

## All problems

unknown-problem = "{ $name }" 문제는 없습니다. 사용할 수 있는 문제: { $known }
notice-no-start = 출발점이 없습니다. '{ $tile }' 타일을 놓아 주세요.
notice-no-exit = 도착점이 없습니다. '{ $tile }' 타일을 놓아 주세요.
notice-many-starts = 출발점이 { $count }개입니다: { $cells }. 하나만 있어야 합니다.
notice-many-exits = 도착점이 { $count }개입니다: { $cells }. 하나만 있어야 합니다.
notice-ignored = '{ $tile }' 타일은 이 문제에 없어서 { $count }칸을 빈칸으로 봅니다.
notice-walls = 이 문제에는 벽이 없는데 미로에 벽이 { $count }칸 있습니다. 길은 막지만 입력 형식으로는 쓸 수 없습니다.
why-shut-in = 출발점이 벽에 갇혀 있어 갈 수 있는 칸은 { $cells }칸뿐입니다.
region-reachable = 갈 수 있는 칸
badge-shut = 막힘
badge-steps = 거리 { $steps }
grade-wrong-start = 경로가 { $cell }에서 시작하지만 출발점은 { $start }입니다.
grade-leaves-grid = 잘못된 이동: { $step }번째 이동이 { $from }에서 격자 밖으로 나갑니다.
grade-jump = 잘못된 이동: { $step }번째 이동 { $from } → { $cell }, 두 칸이 붙어 있지 않습니다.
grade-wall = 잘못된 이동: { $step }번째 이동이 { $cell }의 벽으로 들어갑니다.
grade-unfinished = 지금까지 { $steps }칸 이동했고, 아직 출구가 아닙니다.

## gifts

gifts-name = 선물
gifts-source = 러키☆한별 · 백준 27314
gifts-statement = 한별이는 출구 하나를 골라 최단 경로로 걷습니다. 도중에 만날 수 있는 사람은 선물을 하나씩 줍니다. 최대 몇 개를 받을까요?
gifts-start = 한별
gifts-summary = 거리가 { $steps }인 출구 { $exit }까지 가면 선물 { $gifts }개를 받습니다.
gifts-no-route = 경로 없음: 한별이가 갈 수 있는 출구가 없습니다.
gifts-caption = 선물 { $gifts }개
gifts-limit-work = 계산량이 너무 많습니다. 사람과 출구 중 적은 쪽({ $fewer })과 칸 수({ $cells })의 곱이 한도 10^10을 넘습니다.
gifts-limit-cells = 문제의 제한은 100,000칸인데 지금은 { $cells }칸입니다.
gifts-limit-people = 문제의 제한은 사람 1~100명인데 지금은 { $count }명입니다.
gifts-limit-exits = 문제의 제한은 출구 100개인데 지금은 { $count }개입니다.
gifts-layer-hers = 한별이로부터의 거리
gifts-layer-exit = 고른 출구까지의 거리
gifts-badge-exit = ★{ $gifts } · { $steps }
gifts-badge-late = +{ $late }
gifts-choice = 출구 { $exit }: 선물 ★{ $gifts }개 · 거리 { $steps }
gifts-why = 출구 { $exit }까지 한별이의 거리는 { $steps }입니다. 거리가 그 이하인 사람은 { $people }명 중 { $gifts }명입니다.
gifts-why-in-time = { $person }: 거리 { $needs }, 제때 도착
gifts-why-late = { $person }: 거리 { $needs }, { $late }칸 늦음
gifts-why-shut = { $person }: 벽에 막혀 올 수 없음
gifts-why-more = 그 밖에 { $count }명
gifts-grade-long = 최단 경로가 아닙니다. { $fewest }칸이면 되는데 { $steps }칸을 걸었습니다. { $step }번째 이동 { $cell }부터 돌아갑니다.
gifts-grade-best = 최적입니다. 선물 { $gifts }개보다 더 받는 경로는 없습니다.
gifts-grade-fewer = 출구 { $exit }에서는 선물 { $gifts }개를 받습니다. 가장 좋은 출구보다 { $missing }개 적습니다.

## trash

trash-name = 쓰레기
trash-source = 일요일 아침의 데이트 · 백준 1445
trash-statement = 쓰레기 칸을 가장 적게 밟고, 그중에서 쓰레기 옆 칸을 가장 적게 지나 꽃까지 갑니다. 출발점과 꽃은 세지 않습니다.
trash-exit = 꽃
trash-summary = 가장 깨끗한 경로는 쓰레기 { $trash }칸, 쓰레기 옆 { $beside }칸을 지납니다. 길이는 { $steps }입니다.
trash-no-route = 경로 없음: 벽에 막혀 꽃까지 갈 수 없습니다.
trash-caption = 쓰레기 { $trash }칸, 옆 { $beside }칸
trash-limit-size = 문제의 제한은 행과 열 각각 3~50인데 지금은 { $size }입니다.
trash-limit-start = 문제에서 출발점은 가장자리에 있는데 { $cell } 칸은 안쪽입니다.
trash-limit-flower = 문제에서 꽃은 안쪽에 있는데 { $cell } 칸은 가장자리입니다.
trash-layer-trash = 밟은 쓰레기 수
trash-layer-beside = 쓰레기 옆 칸 수
trash-layer-steps = 가장 깨끗한 길의 길이
trash-region-beside = 쓰레기 옆 칸
trash-choice-plain = 그냥 최단 경로: 길이 { $steps }, 점수 { $trash } { $beside }
trash-why = 쓰레기 옆을 아무리 많이 지나도 쓰레기 한 칸을 더 밟는 것보다 낫습니다. 비용이 드는 칸:
trash-why-spotless = 쓰레기를 밟지도, 그 옆을 지나지도 않는 경로가 있습니다.
trash-why-trash = { $step }번째 { $cell }: 쓰레기 → { $trash } { $beside }
trash-why-beside = { $step }번째 { $cell }: 쓰레기 옆 → { $trash } { $beside }
trash-why-more = 그 밖에 { $count }칸
trash-grade-unfinished = 지금까지 쓰레기 { $trash }칸, 쓰레기 옆 { $beside }칸을 지났고, 아직 꽃이 아닙니다.
trash-grade-best = 최적입니다. 쓰레기 { $trash }칸, 쓰레기 옆 { $beside }칸보다 깨끗한 경로는 없습니다.
trash-grade-more-trash = 쓰레기를 { $extra }칸 더 밟았습니다. { $step }번째 이동 { $cell }부터 최적이 될 수 없습니다.
trash-grade-more-beside = 쓰레기 옆을 { $extra }칸 더 지났습니다. { $step }번째 이동 { $cell }부터 최적이 될 수 없습니다.

## ghosts

ghosts-name = 유령
ghosts-source = 나무 섭지 · 소프티어 7726
ghosts-statement = 남우는 유령과 한 번도 마주치지 않고 출구에 가야 합니다. 유령은 벽을 통과하고, 동시에 도착하면 잡힙니다. 탈출할 수 있을까요?
ghosts-start = 남우
ghosts-summary-yes = 탈출합니다. 출구까지 남우의 거리는 { $steps }, 가장 가까운 유령의 거리는 { $ghost }입니다.
ghosts-summary-no = 잡힙니다. 출구까지 남우의 거리는 { $steps }, 가장 가까운 유령의 거리는 { $ghost }입니다.
ghosts-summary-alone = 유령이 없어 { $steps }칸을 걸어 탈출합니다.
ghosts-no-route = 경로 없음: 남우가 벽에 막혀 출구에 갈 수 없습니다.
ghosts-caption-free = 무사함
ghosts-caption-caught = 잡힘
ghosts-limit-size = 문제의 제한은 행과 열 각각 1000 이하, 3칸 이상인데 지금은 { $size }입니다.
ghosts-layer-his = 남우로부터의 거리
ghosts-layer-ghosts = 유령으로부터의 거리
ghosts-region-safe = 유령보다 먼저 닿는 칸
ghosts-why-his = 벽을 피해 가는 남우의 출구까지 거리는 { $steps }입니다.
ghosts-why-alone = 유령이 없으니 출구에 닿기만 하면 됩니다.
ghosts-why-ghost = 승부를 가르는 유령 { $ghost }의 거리는 벽을 통과해 { $steps }입니다.
ghosts-why-ahead = 남우가 { $margin }칸 앞서므로 어떤 유령도 길을 막지 못합니다.
ghosts-why-tie = 차이가 0이고, 동시에 도착하면 잡힙니다.
ghosts-why-behind = 남우가 { $margin }칸 뒤지므로 유령이 출구에서 기다릴 수 있습니다.
ghosts-why-cut-off = 이 경로는 빠르면 { $tick }초에 { $cell }에서 막힙니다.
ghosts-grade-escaped = { $steps }칸 만에 탈출했습니다. 어떤 유령도 이 경로를 막지 못합니다.
ghosts-grade-caught = { $tick }초에 { $cell }에서 잡힙니다.
ghosts-grade-doomed = { $tick }초에 { $cell }에서 잡힙니다. 하지만 최단 경로이므로 더 나은 길은 없고, 답은 No입니다.

## Reading and writing

error-at = { $line }번째 줄 { $column }번째 글자: { $cause }
error-in-file = { $path }: { $cause }
cancelled = 취소했습니다.
io-not-found = 파일이나 폴더가 없습니다.
io-denied = 권한이 없거나 읽기 전용입니다.
io-full = 디스크가 가득 찼습니다.
io-folder = 파일이 아니라 폴더입니다.
io-other = 시스템 오류: { $cause }
open-failed = { $path } 파일을 열 수 없습니다. { $cause }
write-failed = { $path }에 쓸 수 없습니다. { $cause }
print-failed = 표준 출력에 쓸 수 없습니다. { $cause }
size-empty = 미로에는 행과 열이 하나 이상 있어야 합니다.
size-limit = { $rows } × { $cols } 크기는 한도를 넘습니다. 최대 16,777,216칸(4096 × 4096), 한 변은 1,000,000까지입니다.
size-limit-rows = 크기 한도인 1,000,000행을 넘습니다.
size-limit-cols = 이 줄은 크기 한도인 1,000,000열을 넘습니다.
read-too-long = 파일이나 붙여넣기의 한도인 64 MiB를 넘습니다.
read-binary = 바이너리 파일이거나 깨진 텍스트입니다. UTF-8, UTF-16, CP949 텍스트만 읽을 수 있습니다.
read-no-grid = 격자를 찾지 못했습니다. 입력은 첫 줄에 행과 열의 수, 그다음에 각 행이 옵니다.
read-two-grids = 여기서 두 번째 격자가 시작됩니다. 한 번에 하나만 넣어 주세요.
read-header-numbers = 첫 줄에 수가 { $count }개 있습니다. 행과 열, 두 개여야 합니다.
read-header-rows = 첫 줄에는 { $promised }행이라고 되어 있지만 실제로는 { $found }행입니다.
read-header-cols = 첫 줄에는 { $promised }열이라고 되어 있지만 실제로는 { $found }열입니다.
read-header-swapped = 격자는 { $rows }행 { $cols }열입니다. 첫 줄의 두 수가 뒤바뀐 것 같습니다.
read-ragged = { $line }번째 줄의 칸 수가 { $width }개가 아니라 { $cells }개입니다.
read-unknown-letter = { $letter } 문자는 { $problem } 문제에 없습니다. 쓸 수 있는 문자: { $known }
read-gap = 행 중간에 공백이나 빈 칸이 있습니다. 빈칸은 마침표로 적어 주세요.
read-ambiguous = 이 문자들은 여러 문제({ $problems })에 맞습니다. --problem으로 골라 주세요.
read-bad-selection = 복사한 선택 영역의 { $line }번째 줄이 손상되었습니다.
ron-newer = 더 새로운 Mazewright에서 만든 파일입니다. 업데이트한 뒤 열어 주세요.
ron-version = version은 숫자 1이어야 합니다.
ron-deep = 미로 파일이라기에는 괄호가 너무 깊게 중첩되어 있습니다.
ron-unknown-field = 미로 파일에 "{ $field }" 항목은 없습니다. version, problem, title, notes, rows만 쓸 수 있습니다.
ron-missing-field = "{ $field }" 항목이 빠졌습니다.
ron-repeated-field = "{ $field }" 항목이 두 번 나옵니다.
ron-unknown-tile = { $letter } 타일은 없습니다. 쓸 수 있는 타일: . # S E P T G
ron-expected = 여기에 { $what } 기호가 와야 합니다.
ron-expected-text = 여기에 큰따옴표로 감싼 글이 와야 합니다.
ron-escape = 알 수 없는 이스케이프입니다. 역슬래시 자체는 두 번 적어 주세요.
ron-trailing = 미로를 닫는 괄호 뒤에 글이 더 있습니다.
ron-ends-early = 미로가 끝나기 전에 파일이 끝났습니다.
ron-syntax = 여기부터 미로 파일을 해석할 수 없습니다.
route-unknown = { $letter } 문자는 경로에 쓸 수 없습니다. UDLR 문자나 행과 열의 쌍을 적어 주세요.
route-odd = 칸 목록은 수가 짝을 이뤄야 하는데 { $count }개입니다.
route-from-one = 좌표를 1부터 센 것으로 읽었습니다.
route-column-first = 좌표를 열, 행 순서로 읽었습니다.
route-backwards = 칸을 거꾸로 나열한 것으로 읽었습니다.
convert-unknown-ending = { $path } 이름으로는 형식을 알 수 없습니다. .ron, .txt, .in, .png, .svg 중 하나로 끝나야 합니다.
convert-walls = { $cause } --walls floor나 --walls trash를 붙여 주세요.
convert-solution = 풀이는 그림(.png, .svg)에만 넣을 수 있습니다.

## Pictures

export-failed = 그림을 만들지 못했습니다.
export-answer = 답: { $answer }. { $summary }
explain-too-large = 미로가 너무 커서 글자로 그릴 수 없습니다. 경로는 --json으로, 그림은 convert로 얻을 수 있습니다.
legend-route = 최적 경로
legend-chosen-route = 고른 출구로 가는 경로
legend-plain-route = 그냥 최단 경로
legend-track = { $tile }의 경로
legend-spread = 지금까지 유령이 닿을 수 있는 칸
legend-optimal = 최적 경로에 속하는 칸
legend-heat = { $layer }: 0~{ $max }

## Generating and checking

solving = 푸는 중…
generate-too-small = { $size } 크기는 문제에 필요한 타일을 놓기에 너무 작습니다.
generate-gave-up = 이 시드로는 올바른 입력을 만들지 못했습니다. 다른 시드를 써 보세요.
tests-writing = 테스트 데이터를 쓰는 중…
tests-written = { $path }에 테스트 { $count }개를 썼습니다
tests-exists = { $path } 파일에 다른 내용이 있어 아무것도 쓰지 않았습니다. 다른 폴더를 고르세요(명령줄에서는 --force).
verdict-accepted = 맞았습니다
verdict-wrong-answer = 틀렸습니다
verdict-runtime-error = 런타임 에러
verdict-time-limit = 시간 초과
verdict-output-limit = 출력 초과
check-starting = 컴파일하고 시작하는 중…
check-searching = { $cases }개 통과…
check-shrinking = 반례를 찾았습니다. 줄이는 중: { $cells }칸…
check-passed = { $cases }개를 모두 통과했습니다. 다만 증명은 아니며, 다른 반례가 있을 수 있습니다.
check-found = 시드 { $seed }의 { $cases }번째 입력에서 반례를 찾아 { $size } 크기로 줄였습니다.
check-found-unfinished = 시드 { $seed }의 { $cases }번째 입력에서 반례를 찾았고, { $size } 크기까지 줄였을 때 시간이 다 되었습니다.
check-expected = 정답
check-got = 내 출력
check-input-too-long = 입력이 너무 길어 출력하지 않습니다. --save FILE로 저장하세요.
check-maze-title = 반례
check-maze-notes = { $verdict }. 정답: { $expected }, 내 출력: { $got }
check-signal = 프로그램이 { $signal } 시그널로 종료되었습니다.
check-status = 프로그램이 종료 코드 { $status }(으)로 끝났습니다.
check-no-command = 실행할 명령이 없습니다.
check-open-quote = 명령의 따옴표가 닫히지 않았습니다.
check-not-found = { $name } 프로그램을 찾을 수 없습니다. 설치하거나 전체 경로를 적어 주세요.
check-cannot-run = { $name } 프로그램을 실행할 수 없습니다. { $cause }
check-unknown-language = { $path } 파일은 .cpp, .c, .py, .java, .rs, .js가 아닙니다. 대신 명령을 적어 주세요.
check-build-slow = 컴파일이 { $seconds }초 안에 끝나지 않았습니다.
check-build-failed = 컴파일 에러:
    { $output }
