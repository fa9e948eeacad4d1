# Fails if a source file includes one from a folder that is not below its own in the architecture
# page's table. Folders that share a row stand side by side, and may not include each other.
# Usage: awk -f scripts/layers.awk docs/architecture.md SOURCE...

# The nearest listed folder that holds the path, or "".
function folderOf(path) {
    while (sub(/\/[^\/]*$/, "", path)) {
        if (path in rows) {
            return path
        }
    }
    return ""
}

function complain(what) {
    print FILENAME ":" FNR ": " what " (see docs/architecture.md)"
    failed = 1
}

NR == FNR {
    pastTable = pastTable || /^## /
    if (!pastTable && match($0, /^\| (`[a-z\/]+`(, )?)+ \|/)) {
        count = split(substr($0, 4, RLENGTH - 6), names, /`, `/)
        for (each = 1; each <= count; ++each) {
            rows[names[each]] = FNR
        }
    }
    next
}

/^#include ".*\// {
    own = folderOf(substr(FILENAME, 5))
    other = folderOf(substr($2, 2))
    if (own == "") {
        complain("this folder is not in the table of folders")
    } else if (other != own && other != "" && rows[other] <= rows[own]) {
        complain($2 " is not below " own)
    }
}

/findChild|objectName\(\) *[=!]=|[^A-Za-z]property\(/ {
    complain("an object is found or judged by its name or a property")
}

/"ui_main_window\.h"/ && FILENAME !~ /main_window\.cpp$/ {
    complain("only the main window may see its form")
}

END { exit failed }
