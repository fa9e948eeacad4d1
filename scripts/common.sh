# What the scripts share: the packages they need, and how to configure and build. Source it.
# shellcheck shell=bash
# shellcheck disable=SC2034  # The lists are for the scripts that source this file.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd -P)

# Debian and Ubuntu packages. "a|b" is the first that this release offers.
game_packages=(g++ make cmake libboost-dev libcli11-dev qt6-base-dev 'qt6-svg-dev|libqt6svg6-dev'
    libgl-dev libxcb1-dev qt6-qpa-plugins 'qt6-svg-plugins|libqt6svg6' qt6-l10n-tools
    fonts-noto-core)
sound_packages=(qt6-multimedia-dev)
test_packages=(ninja-build python3 libgtest-dev libgmock-dev librapidcheck-dev)
tool_packages=(libbenchmark-dev)
packaging_packages=(dpkg-dev file librsvg2-bin desktop-file-utils appstream)
lint_packages=(clang-format-19 clang-tidy-19 clang-19 clang-tools-19 python3 shellcheck)

say() {
    printf '%s\n' "$*" >&2
}

# Prints the comment at the top of the running script.
print_usage() {
    sed -n '2,/^[^#]/s/^# //p' "$0"
}

is_installed() {
    local name=$1
    if [[ $name == *'|'* ]]; then
        is_installed "${name%%|*}" && return
        name=$(offered_name "$name")
    fi
    dpkg-query --show --showformat='${db:Status-Status}\n' "$name" 2>/dev/null |
        grep -x installed >/dev/null
}

# Prints the name in "a|b" that this release offers, or else the first.
offered_name() {
    local name
    for name in ${1//|/ }; do
        if LC_ALL=C apt-cache policy "$name" 2>/dev/null | grep 'Candidate: [^(]' >/dev/null; then
            echo "$name"
            return
        fi
    done
    echo "${1%%|*}"
}

apt_get() {
    local command=(env DEBIAN_FRONTEND=noninteractive apt-get -qq -o DPkg::Lock::Timeout=120
        -o Dpkg::Use-Pty=0 "$@")
    if [[ $(id -u) != 0 ]]; then
        command=(sudo "${command[@]}")
    fi
    "${command[@]}" >&2
}

# install_packages NEEDED... [--with EXTRA...]
# Installs what is missing. The extras come along with it, but never ask for a password of their
# own. A failure is not the end, since the libraries may have come from somewhere else.
install_packages() {
    command -v apt-get >/dev/null && command -v dpkg-query >/dev/null || return 0
    local package missing=() names=()
    for package in "$@"; do
        if [[ $package == --with ]]; then
            ((${#missing[@]} > 0)) || return 0
        elif ! is_installed "$package"; then
            missing+=("$package")
        fi
    done
    ((${#missing[@]} > 0)) || return 0

    say "Installing the missing packages: ${missing[*]//|/ or }"
    apt_get update || true
    for package in "${missing[@]}"; do
        names+=("$(offered_name "$package")")
    done
    if ! apt_get install --yes --no-install-recommends "${names[@]}"; then
        say "They could not be installed. With a network, an administrator can run:"
        say "    apt-get install ${names[*]}"
        say "Trying without them."
    fi
}

# One job for each core, as long as each can have a gigabyte of memory.
job_count() {
    local cores gigabytes
    cores=$(nproc 2>/dev/null || getconf _NPROCESSORS_ONLN)
    gigabytes=$(awk '/^MemTotal:/ { print int($2 / 1048576) }' /proc/meminfo 2>/dev/null || true)
    gigabytes=${gigabytes:-$cores}
    echo $((gigabytes < 1 ? 1 : gigabytes < cores ? gigabytes : cores))
}

# configure PRESET FOLDER [OFF, to leave out the window]
configure() {
    local cache=$2/CMakeCache.txt
    # CMake refuses a build folder that was moved or copied here.
    if [[ -f $cache ]] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$root" "$cache"; then
        rm -rf "$cache" "$2/CMakeFiles"
    fi
    if ! (cd "$root" && cmake --preset "$1" -DVIMANAM_GUI="${3-ON}" >/dev/null); then
        say
        say "Vimanam needs a C++20 compiler, CMake 3.22, CLI11, Boost's headers, Qt 6 (Widgets, Svg,"
        say "Concurrent, D-Bus; lrelease; Multimedia for sound), libxcb and the Noto fonts."
        if [[ $1 != default ]]; then
            say "Its tests also need Ninja, GoogleTest, RapidCheck and Qt Test, and its benchmarks"
            say "Google Benchmark."
        fi
        say "Install what is missing, and run this again."
        exit 1
    fi
}

# Makes build/lint, which says how each file is compiled and has the forms' headers.
prepare_lint() {
    install_packages "${game_packages[@]}" "${test_packages[@]}" "${tool_packages[@]}" \
        "${lint_packages[@]}"
    configure lint "$root/build/lint"
    # Only the forms' own commands run, since building them as targets would first compile every
    # library that the window links.
    ninja -C "$root/build/lint" -t targets all | grep -o '^src/[^:]*/ui_[^:]*\.h' |
        xargs ninja -C "$root/build/lint" -t commands -s | sh -e
}

# build FOLDER [OPTION FOR CMAKE]...
build() {
    cmake --build "$@" --parallel "$(job_count)"
}
