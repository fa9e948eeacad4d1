#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>

#include "core/text.h"
#include "support/files.h"

namespace vimanam::support {

/// Something that release 1.0 printed or stored.
inline std::filesystem::path releaseFile(std::string_view name) {
    return testFile("fixtures/release-1.0") / name;
}

/// The flags and commands that a --help lists, each first on a line that is indented by two.
inline std::set<std::string> entriesOfHelp(std::string_view help) {
    std::set<std::string> entries;
    for (const std::string_view line : lines(help)) {
        if (line.find_first_not_of(' ') == 2) {
            for (const std::string_view name : split(words(line).front(), ',')) {
                entries.emplace(name);
            }
        }
    }
    entries.erase("");
    return entries;
}

}  // namespace vimanam::support
