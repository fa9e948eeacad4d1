# The Debian 13 root in which the Windows program is built and tried. It is made once, and kept
# outside the checkout. Debian 13, because Qt is cross-built with tools of its own version, and 6.8
# is the first that can announce to a screen reader. Source it after common.sh.
# shellcheck shell=bash
# shellcheck disable=SC2154  # common.sh sets root.

windows_root=${XDG_CACHE_HOME:-$HOME/.cache}/vimanam/debian-13

# Runs a command in the root, where this checkout is /vimanam. The mounts end with the command.
in_windows_root() {
    # shellcheck disable=SC2016
    unshare --mount sh -ec '
        mount --types proc proc "$1/proc"
        mount --rbind /dev "$1/dev"
        mount --bind "$2" "$1/vimanam"
        cp /etc/hosts /etc/resolv.conf "$1/etc/"
        inside=$1
        shift 2
        exec chroot "$inside" env --ignore-environment --chdir=/vimanam HOME=/root LANG=C.UTF-8 \
            PATH=/usr/sbin:/usr/bin "$@"' sh "$windows_root" "$root" "$@"
}

make_windows_root() {
    [[ ! -d $windows_root/vimanam ]] || return 0
    say "Making a Debian 13 root in $windows_root"
    install_packages debootstrap
    rm -rf --one-file-system "$windows_root"
    mkdir -p "$windows_root"
    debootstrap --variant=minbase trixie "$windows_root" >/dev/null
    sed -i 'p; s/^deb /deb-src /' "$windows_root/etc/apt/sources.list"
    mkdir "$windows_root/vimanam"
}
