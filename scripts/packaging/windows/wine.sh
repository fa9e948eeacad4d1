# A fresh Wine prefix, which goes when the script ends. Source it after common.sh.
# shellcheck shell=bash

work=$(mktemp -d)
# Without these two, Wine would offer to download .NET and a browser.
export WINEPREFIX=$work/prefix WINEDEBUG=-all WINEDLLOVERRIDES='mscoree,mshtml='
# So that Wine's Documents folder and menus are not links into the real home folder.
export HOME=$work
trap 'wineserver --kill || true; rm -rf "$work"' EXIT
wineboot --init 2>/dev/null
wineserver --wait
