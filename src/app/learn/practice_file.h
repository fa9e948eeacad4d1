#pragma once

#include <QString>

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// What has been practised, as docs/records.md describes.
namespace vimanam {

/// How an exercise went the last time that it was set.
struct Attempt {
    /// As Exercise::text() gives it.
    std::string exercise;
    bool solved = false;

    bool operator==(const Attempt&) const = default;
};

/// Oldest first, with one for each exercise.
using Attempts = std::vector<Attempt>;

/// Puts it last, in the place of any at the same exercise. Past 2,000, the oldest is forgotten.
void addAttempt(Attempts& attempts, const Attempt& attempt);

[[nodiscard]] std::string attemptsText(const Attempts& attempts);
/// From UTF-8. Throws InputError with the line and the cause.
[[nodiscard]] Attempts parseAttempts(std::string_view text);

/// The attempts in a user's data folder.
class PracticeFile {
public:
    explicit PracticeFile(const QString& folder) : path_(folder + "/practice.txt") {}

    [[nodiscard]] const QString& path() const { return path_; }
    /// Throws InputError.
    [[nodiscard]] Attempts read() const;
    /// A file that cannot be read is left as it is. Returns the cause if it cannot be written.
    [[nodiscard]] std::optional<QString> add(const Attempt& attempt) const;

private:
    QString path_;
};

}  // namespace vimanam
