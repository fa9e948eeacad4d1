#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <utility>

#include "classroom/card_edits.h"

namespace vimanam {

/// The file of the cards that a teacher has written or skipped in the program.
class CardBox {
public:
    explicit CardBox(QString path) : path_(std::move(path)) {}

    [[nodiscard]] const QString& path() const { return path_; }
    /// Throws InputError if the file is damaged or newer.
    [[nodiscard]] CardEdits read() const;
    /// Returns the cause if it fails. A file that cannot be read is never overwritten.
    [[nodiscard]] std::optional<QString> change(const std::function<void(CardEdits&)>& edit) const;

private:
    QString path_;
};

}  // namespace vimanam
