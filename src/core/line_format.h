#pragma once

#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "core/error.h"

// The one reader of stored games, classes and results: a line that names the format and its
// version, then lines that each format makes sense of for itself.
namespace vimanam {

/// A line that says something. It points into the text that was read.
struct StoredLine {
    /// From 1, counting blank lines and comments too.
    int number = 0;
    /// As typed, for the sake of names.
    std::string_view raw;
    /// As tidied() gives it. Never empty.
    std::string tidy;

    /// Of "KEY: VALUE", tidied. A line with no colon is all key.
    [[nodiscard]] std::string_view key() const;
    [[nodiscard]] std::string_view value() const;
    /// The value as typed.
    [[nodiscard]] std::string_view rawValue() const;
};

struct LineFormat {
    /// What the first line says before the version.
    std::string_view signature;
    /// The one that is written, and the newest that is read.
    int version = 1;
    /// Whether lines that begin with # are skipped.
    bool hasComments = true;
    /// For a file of another kind. %1 and %2 are the signature and the version.
    Message foreign;
    /// For a file from a later release. %1 is its version and %2 is this one.
    Message newer;

    /// With no line end.
    [[nodiscard]] std::string firstLine() const;
    /// Every line that says something, beginning with the first line, which has been checked. None
    /// if the text is blank. Throws InputError with the line.
    [[nodiscard]] std::vector<StoredLine> read(std::string_view text) const;
};

/// Runs `read`, and blames the line for any mistake that it finds.
template <typename Read>
auto onLine(const StoredLine& line, Read read) {
    try {
        return read();
    } catch (const InputError& error) {
        throw error.atLine(line.number);
    }
}

/// In lower case, with single plain spaces.
[[nodiscard]] std::string tidied(std::string_view text);

/// A name runs from the first quotation mark to the last, so it needs no escapes. An editor may
/// have curled the marks. Returns the words on either side of the name, and the name. Throws
/// InputError if there is only one mark.
[[nodiscard]] std::pair<std::string, std::string_view> splitOffName(std::string_view text);

}  // namespace vimanam
