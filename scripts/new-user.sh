# shellcheck shell=bash
# What a new user does with an installed oxo. Sourcing it moves to an empty folder, $scratch, which goes at the end.

repository=$(git -C "$(dirname "$0")" rev-parse --show-toplevel)
scratch=$(mktemp -d)
server=
trap '[ -z "$server" ] || kill "$server"; rm -rf "$scratch"' EXIT
export OXO_HOME=$scratch/home LC_ALL=C.UTF-8 LANGUAGE=en
cd "$scratch" || exit

fail() {
    echo "$(basename "$0"): $*" >&2
    exit 1
}

expect() {
    local output
    output=$(cat)
    grep -qF -- "$1" <<<"$output" || fail "no \"$1\" in:"$'\n'"$output"
}

plays() {
    printf '%s\n' a1 a2 b1 b2 c1 | "$@" --o human | expect "X wins"
}

serves() {
    "$1" web --no-open --port 0 >web.out &
    server=$!
    for _ in $(seq 300); do grep -q http:// web.out || sleep 0.1; done
    local url
    url=$(grep -om1 'http://127.0.0.1:[0-9]*' web.out)
    curl -fsS --compressed "$url/" | expect '<script'
    curl -fsS "$url/api/analysis" -d '{"rules":"achi"}' | expect '"plies":11'
    kill "$server"
    server=
}

# Each of these reads a kind of file that is built in: boards, the search's weights, and messages.
carries_its_files() {
    "$1" solve --game rota --json | expect '"draw"'
    printf 'size = 3\r\n' >saved-on-windows.toml
    "$1" solve --board saved-on-windows.toml --json | expect '"draw"'
    "$1" analyze --size 7 --line 4 --stones 9 --time 0.1 --json 'XXX..../OOO..../......./......./......./......./....... X' |
        expect '"best":["d1"]'
    "$1" --lang ca --help | expect 'Ordres'
    "$1" diagram --game shisima | expect '<svg'
}

launches_classic() {
    local folder
    folder=$(mktemp -d "$scratch/empty folder XXX")
    (cd "$folder" && "$1" classic --init >/dev/null && printf 'E\n\nS\n' | PATH=/usr/bin:/bin ./oxo.sh) | expect "Pulse INTRO"
}

uses_program() {
    plays "$1"
    carries_its_files "$1"
    serves "$1"
}

# The drivers are copied, so that nothing is imported from beside them.
uses_python() {
    rm -rf drivers && cp -r "$repository/python/tests/drivers" drivers && cp "$repository/python/benches/plain_board.py" drivers
    printf '%s\n' '0 0' '0 1' '1 0' '1 1' '2 0' | "$1/bin/python" drivers/text_driver.py | expect Finished
    (cd drivers && SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy "$1/bin/python" -) <<'PYTHON' | expect True
import runpy, pygame
pygame.init()
for i, j in [(0, 0), (0, 1), (1, 0), (1, 1), (2, 0)]:
    pygame.event.post(pygame.event.Event(pygame.MOUSEBUTTONDOWN, pos=(80 + 70 * i, 40 + 70 * j), button=1))
pygame.event.post(pygame.event.Event(pygame.QUIT))
print(runpy.run_path("pygame_driver.py")["end"])
PYTHON
    "$1/bin/oxo-check-board" drivers/plain_board.py >/dev/null
}
