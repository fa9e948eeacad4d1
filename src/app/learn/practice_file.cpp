#include "app/learn/practice_file.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <chrono>

#include "app/storage/file_lock.h"
#include "app/storage/files.h"
#include "core/line_format.h"
#include "core/text_file.h"

namespace vimanam {
namespace {

constexpr std::size_t mostAttempts = 2'000;
constexpr int practiceMegabytes = 2;

LineFormat practiceFormat() {
    return {.signature = "vimanam practice",
            .hasComments = false,
            .foreign = translate(
                "Practice", "This is not a file of Vimanam practice. One begins with \"%1 %2\"."),
            .newer = translate("Practice",
                               "This practice was saved by a newer Vimanam, in version %1 of the "
                               "format. This one reads up to version %2.")};
}

}  // namespace

void addAttempt(Attempts& attempts, const Attempt& attempt) {
    std::erase_if(attempts,
                  [&attempt](const Attempt& each) { return each.exercise == attempt.exercise; });
    attempts.push_back(attempt);
    if (attempts.size() > mostAttempts) {
        attempts.erase(attempts.begin());
    }
}

std::string attemptsText(const Attempts& attempts) {
    std::string text = practiceFormat().firstLine() + '\n';
    for (const auto& [exercise, solved] : attempts) {
        text += (solved ? "solved: " : "missed: ") + exercise + '\n';
    }
    return text;
}

Attempts parseAttempts(std::string_view text) {
    const std::vector<StoredLine> all = practiceFormat().read(text);
    Attempts attempts;
    for (std::size_t index = 1; index < all.size(); ++index) {
        const StoredLine& line = all[index];
        if ((line.key() != "solved" && line.key() != "missed") || line.value().empty()) {
            throw InputError(
                translate("Practice", "Write solved or missed, then a colon and the position."),
                line.number);
        }
        addAttempt(attempts, {std::string(line.value()), line.key() == "solved"});
    }
    return attempts;
}

Attempts PracticeFile::read() const {
    return QFileInfo::exists(path_)
               ? parseAttempts(readTextFile(nativePath(path_), practiceMegabytes))
               : Attempts{};
}

std::optional<QString> PracticeFile::add(const Attempt& attempt) const {
    if (std::optional<QString> failure = makeFolderFor(path_)) {
        return failure;
    }
    FileLock lock(path_);
    if (!lock.take(std::chrono::milliseconds(500))) {
        return QCoreApplication::translate("Results", "Another window is using the file.");
    }
    try {
        Attempts attempts = read();
        addAttempt(attempts, attempt);
        return writeAtomically(path_, QByteArray::fromStdString(attemptsText(attempts)));
    } catch (const InputError&) {
        return std::nullopt;  // Trying again cannot help. The page of practice names the damage.
    }
}

}  // namespace vimanam
