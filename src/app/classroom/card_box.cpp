#include "app/classroom/card_box.h"

#include <QByteArray>
#include <QCoreApplication>
#include <QFileInfo>

#include <string>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "core/error.h"
#include "core/text_file.h"

namespace vimanam {

CardEdits CardBox::read() const {
    return QFileInfo::exists(path_)
               ? parseCardEdits(readTextFile(nativePath(path_), cardEditsMegabytes))
               : CardEdits{};
}

std::optional<QString> CardBox::change(const std::function<void(CardEdits&)>& edit) const {
    CardEdits edits;
    try {
        edits = read();
    } catch (const InputError& error) {
        return errorText(error);
    }
    edit(edits);
    const std::string text = cardEditsText(edits);
    if (std::ssize(edits.written) > CardEdits::mostWritten ||
        text.size() > std::size_t{cardEditsMegabytes} * 1'000'000) {
        const int most = CardEdits::mostWritten;
        return QCoreApplication::translate(
            "CardBox", "There is room for %n card(s) of your own. Delete one first.", nullptr,
            most);
    }
    const std::optional<QString> failure = makeFolderFor(path_);
    return failure ? failure : writeAtomically(path_, QByteArray::fromStdString(text));
}

}  // namespace vimanam
