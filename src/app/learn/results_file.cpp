#include "app/learn/results_file.h"

#include <QCoreApplication>
#include <QFileInfo>

#include <algorithm>
#include <chrono>

#include "app/storage/file_lock.h"
#include "app/storage/files.h"
#include "core/error.h"
#include "core/text_file.h"

namespace vimanam {

Results ResultsFile::read() const {
    constexpr int resultsMegabytes = 8;
    return QFileInfo::exists(path_)
               ? parseResults(readTextFile(nativePath(path_), resultsMegabytes))
               : Results{};
}

Results ResultsFile::readIfWhole() const {
    try {
        return read();
    } catch (const InputError&) {
        return {};
    }
}

std::optional<QString> ResultsFile::add(const Results& ofGame) const {
    if (std::optional<QString> failure = makeFolderFor(path_)) {
        return failure;
    }
    FileLock lock(path_);
    if (!lock.take(std::chrono::milliseconds(500))) {
        return QCoreApplication::translate("Results", "Another window is using the file.");
    }
    Results results;
    try {
        results = read();
    } catch (const InputError&) {
        return std::nullopt;  // Trying again cannot help. The page of results names the damage.
    }
    if (std::any_of(results.begin(), results.end(), [&ofGame](const GameResult& earlier) {
            return earlier.isSameGame(ofGame.front());
        })) {
        return std::nullopt;
    }
    results.insert(results.end(), ofGame.begin(), ofGame.end());
    return writeAtomically(path_, QByteArray::fromStdString(resultsText(results)));
}

}  // namespace vimanam
