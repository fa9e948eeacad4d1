# Building for Windows, in the Debian 13 root. Source it after common.sh.
# shellcheck shell=bash
# shellcheck disable=SC2034,SC2154  # For the scripts that source this file; common.sh sets root.

here=$root/scripts/packaging/windows
mingw=x86_64-w64-mingw32ucrt
header_packages=(libboost1.83-dev libcli11-dev libminiaudio-dev)

# Libraries that are only headers serve any system, so Debian's own are copied beside Qt.
borrow_headers() {
    local package
    install_packages "${header_packages[@]}" qt6-l10n-tools
    for package in "${header_packages[@]}"; do
        [[ ! -f /opt/windows/$package.borrowed ]] || continue
        dpkg-query --listfiles "$package" | sed -nE 's#^/usr/((include|share/cmake|lib/[^/]*/cmake)/.+)#\1#p' |
            tar --create --no-recursion -C /usr --files-from - | tar --extract -C /opt/windows
        touch "/opt/windows/$package.borrowed"
    done
}

# Unpacks the makers' own archive of a Debian source package into /opt/sources/NAME/source.
fetch_source() {
    local folder=/opt/sources/$1
    install_packages dpkg-dev xz-utils
    rm -rf "$folder"
    mkdir -p "$folder"
    (cd "$folder" && apt_get source --download-only "$1" &&
        dpkg-source -q --skip-patches --extract ./*.dsc source)
}

# cross_configure SOURCE FOLDER [OPTION FOR CMAKE]...
cross_configure() {
    cmake -S "$1" -B "$2" -G Ninja --toolchain "$here/toolchain.cmake" \
        -DCMAKE_BUILD_TYPE=Release -DCMAKE_INSTALL_PREFIX=/opt/windows "${@:3}" >/dev/null
}

# configure_for_windows PRESET FOLDER [OPTION FOR CMAKE]...
configure_for_windows() {
    borrow_headers
    cross_configure "$root" "$2" --preset "$1" -DVIMANAM_GUI=ON \
        -DBoost_DIR=/opt/windows/lib/x86_64-linux-gnu/cmake/Boost-1.83.0 "${@:3}"
}

# add_runtime FOLDER
# Puts beside the programs what they need in order to run.
add_runtime() {
    local name
    install_packages fonts-noto-core
    for name in Concurrent Core Gui PrintSupport Svg Widgets; do
        cp "/opt/windows/bin/Qt6$name.dll" "$1/"
    done
    for name in platforms/qwindows imageformats/qsvg iconengines/qsvgicon; do
        install -D "/opt/windows/plugins/$name.dll" "$1/plugins/$name.dll"
    done
    for name in libstdc++-6 libgcc_s_seh-1 libwinpthread-1; do
        "$mingw-strip" -o "$1/$name.dll" "$("$mingw-g++" "-print-file-name=$name.dll")"
    done
    cp "$here/qt.conf" "$1/"
    carried_fonts | xargs install -D -m 644 --target-directory "$1/fonts"
}
