# Makes the portable folder from this machine's packages. Source it after common.sh and carried.sh.
# shellcheck shell=bash

portable_plugins=(platforms/libqxcb.so platforms/libqoffscreen.so
    imageformats/libqsvg.so iconengines/libqsvgicon.so
    platforminputcontexts/libcomposeplatforminputcontextplugin.so
    platforminputcontexts/libibusplatforminputcontextplugin.so
    printsupport/libcupsprintersupport.so)

# Prints the package that holds a file, which dpkg may know with or without /usr.
owner_of() {
    local file
    file=$(readlink -f "$1")
    { dpkg-query --search "$file" 2>/dev/null || dpkg-query --search "${file#/usr}"; } |
        sed -n '/^diversion/!s/: .*//p'
}

# carry FILE COPY
# Links are followed, since a stick formatted for Windows cannot hold them.
carry() {
    install -D -m 644 "$1" "$2"
    carried+=("$1")
}

# make_portable BUILD FOLDER
make_portable() {
    local folder=$2 here carried=() name file libraries plugins owners
    here=$(dirname "${BASH_SOURCE[0]}")
    cmake --install "$1" --component game --prefix "$folder" --strip >/dev/null
    mv "$folder/share/doc/vimanam" "$folder/docs"
    mv "$folder/share/icons/hicolor/256x256/apps/vimanam.png" "$folder/"
    rm -r "$folder/share"
    install -m 644 "$here/portable-readme.txt" "$folder/README.txt"
    install -D -m 644 "$here/portable-fonts.conf" "$folder/fonts/fonts.conf"
    for name in vimanam vimanam-cli; do
        install -m 755 "$here/portable-launcher.sh" "$folder/$name"
    done

    plugins=$(qmake6 -query QT_INSTALL_PLUGINS)
    for name in "${portable_plugins[@]}"; do
        carry "$plugins/$name" "$folder/plugins/$name"
    done
    for file in $(carried_fonts); do
        carry "$file" "$folder/fonts/${file##*/}"
    done

    # The C library and its loader come too, so that an older system than this one will do.
    libraries=$(ldd "$folder"/bin/* "${portable_plugins[@]/#/$plugins/}")
    while read -r file; do
        carry "$file" "$folder/lib/${file##*/}"
    done < <(awk '$2 == "=>" { print $3 }' <<<"$libraries" | sort -u)
    carry "$(awk '/^\t\// { print $1; exit }' <<<"$libraries")" "$folder/lib/loader"
    chmod 755 "$folder/lib/loader"
    mapfile -t owners < <(for file in "${carried[@]}"; do owner_of "$file"; done | sort -u)
    write_licences "$folder/licences" "${owners[@]}"
}
