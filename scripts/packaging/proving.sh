# What the proofs for Linux and for Windows share. Source it after common.sh.
# shellcheck shell=bash

# shellcheck disable=SC2034
short_game=(--rules quick --players 'human,casual' --seed 1 --speed instant)

fail() {
    say "$@"
    exit 1
}

# await WHAT COMMAND...
# Repeats the command until it succeeds, for up to a minute.
await() {
    local deadline=$((SECONDS + 60))
    until "${@:2}" >/dev/null 2>&1; do
        ((SECONDS < deadline)) || fail "Gave up waiting for $1."
        sleep 0.5
    done
}

# repeat_until_result RESULTS_FILE COMMAND...
# Repeats a command that presses keys, until the program writes down a result.
repeat_until_result() {
    local deadline=$((SECONDS + 300))
    until [[ -s $1 ]]; do
        ((SECONDS < deadline)) || fail "The game did not end."
        "${@:2}"
    done
    tail -n 1 "$1"
}
