# What the portable archive and the Windows packages both carry. Source it after common.sh.
# shellcheck shell=bash

# Prints the path of each font.
carried_fonts() {
    local name
    for name in NotoSerif NotoSans{,Symbols,Symbols2,Math,Arabic,Bengali,Devanagari,Gujarati} \
        NotoSans{Gurmukhi,Kannada,Malayalam,Oriya,Sinhala,Tamil,Telugu}; do
        name=/usr/share/fonts/truetype/noto/$name
        echo "$name-Regular.ttf"
        [[ ! -f $name-Bold.ttf ]] || echo "$name-Bold.ttf"
    done
}

# write_licences FOLDER PACKAGE...
write_licences() {
    local folder=$1 package
    mkdir -p "$folder"
    sed -n 's/^PRETTY_NAME="\(.*\)"/\1/p' /etc/os-release >"$folder/packages.txt"
    for package in "${@:2}"; do
        dpkg-query --show --showformat='${Package}, from ${source:Package}=${source:Version}\n' \
            "$package" >>"$folder/packages.txt"
        cp "/usr/share/doc/${package%:*}/copyright" "$folder/${package%:*}.txt"
    done
    cp -rL /usr/share/common-licenses "$folder/"
}
