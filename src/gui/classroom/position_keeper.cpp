#include "gui/classroom/position_keeper.h"

#include <QByteArray>
#include <QDate>
#include <QFileInfo>
#include <QMenu>

#include <algorithm>
#include <string>
#include <utility>

#include "app/lab/class_store.h"
#include "app/learn/lesson.h"
#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "classroom/prepared.h"
#include "core/error.h"
#include "gui/classroom/board_page.h"
#include "gui/classroom/editor_page.h"
#include "gui/classroom/positions_page.h"
#include "gui/classroom/question_dialog.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/input/command.h"
#include "gui/material/teaching_material.h"
#include "gui/navigation/file_chooser.h"

namespace vimanam {

PositionKeeper::PositionKeeper(Navigator& navigator, PositionShelf shelf)
    : navigator_(navigator), shelf_(std::move(shelf)) {}

void PositionKeeper::connectPage(const BoardPage& page) {
    connect(&page, &BoardPage::left, &navigator_, &Navigator::goBack);
    connect(&page, &BoardPage::playWanted, this, &PositionKeeper::playWanted);
}

QMenu* PositionKeeper::makeMenu() {
    auto* const menu = new QMenu(navigator_.window());
    addCommand(menu, {"worksheets", tr("Print &worksheets…")}, this, &PositionKeeper::printShown);
    addCommand(menu, {"changePosition", tr("&Change this position")}, this,
               &PositionKeeper::changeShown);
    addCommand(menu, {"exportPosition", tr("&Save this position as a file…")}, this,
               &PositionKeeper::saveShownAsFile);
    addCommand(menu, {"importPosition", tr("&Add a position from a file…")}, this,
               &PositionKeeper::addFromFile);
    Command* const remove = addCommand(menu, {"deletePosition", tr("&Delete this position…")}, this,
                                       &PositionKeeper::deleteShown);
    connect(menu, &QMenu::aboutToShow, this,
            [this, remove] { remove->setEnabled(!shown().path.isEmpty()); });
    return menu;
}

const ShelvedPosition& PositionKeeper::shown() const {
    return navigator_.find<PositionsPage>()->shown();
}

void PositionKeeper::showPositions() {
    if (navigator_.find<PositionsPage>() == nullptr) {
        connectPage(navigator_.page<PositionsPage>(makeMenu()));
    }
    PositionsPage& page = *navigator_.find<PositionsPage>();
    PositionShelf::Contents contents = allPositions(shelf_);
    page.setPositions(std::move(contents.positions));
    navigator_.show(page);
    if (std::exchange(troublesTold_, contents.troubles) != contents.troubles &&
        !contents.troubles.isEmpty()) {
        navigator_.showMessage(tr("A position is missing from the list"),
                               contents.troubles.mid(0, 3).join("\n\n"));
    }
}

void PositionKeeper::showPosition(int index) {
    showPositions();
    navigator_.find<PositionsPage>()->turnTo(index);
}

void PositionKeeper::showEditor(const PositionDraft& draft) {
    auto* page = navigator_.find<EditorPage>();
    if (page == nullptr) {
        page = &navigator_.page<EditorPage>(draft);
        connectPage(*page);
        connect(page, &EditorPage::saveWanted, this, &PositionKeeper::saveRecordOf);
        connect(page, &EditorPage::questionWanted, this, &PositionKeeper::askForWords);
    } else if (!navigator_.isShowing<EditorPage>()) {
        page->edit(draft);
        changing_.reset();
    }
    navigator_.show(*page);
}

void PositionKeeper::printShown() {
    emit worksheetsWanted(shown().position);
}

void PositionKeeper::changeShown() {
    const Match match = withSidesByColour(shown().position.match);
    showEditor(PositionDraft(match, match.cursor()));
    changing_ = shown();
}

void PositionKeeper::askForWords(const Match& match) {
    PreparedPosition position = draftQuestion(match);
    const std::string risk = position.answer;
    if (changing_) {
        position.title = changing_->position.title;
        position.question = changing_->position.question;
        position.answer = changing_->position.answer;
        position.counted = std::min(changing_->position.counted, match.rules().traits().seats - 1);
    }
    navigator_.dialogs().open<QuestionDialog>(
        std::move(position), risk, [this](const PreparedPosition& written) {
            return keep({written, changing_ ? changing_->path : QString()});
        });
}

bool PositionKeeper::keep(ShelvedPosition shelved) {
    if (const std::optional<QString> failure = shelf_.keep(shelved)) {
        navigator_.showMessage(tr("Nothing was saved"), *failure);
        return false;
    }
    showPositions();
    navigator_.find<PositionsPage>()->turnTo(shelved.path);
    return true;
}

void PositionKeeper::addFromFile() {
    chooseFileToOpen(
        navigator_, tr("Add a position from a file"), recordFiles(), [this](const QString& path) {
            try {
                keep({loadPrepared(path), {}});
            } catch (const InputError& error) {
                navigator_.showMessage(tr("That file cannot be opened"),
                                       QFileInfo(path).fileName() + "\n\n" + errorText(error));
            }
        });
}

void PositionKeeper::saveShownAsFile() {
    const PreparedPosition& position = shown().position;
    chooseFileToSave(navigator_, tr("Save the position"),
                     {recordFiles(), fileStem(lessonWords(position.title)),
                      [bytes = QByteArray::fromStdString(preparedText(position))](
                          const QString& path) { return writeAtomically(path, bytes); },
                      [this](const QString& news) {
                          navigator_.showMessage(tr("The position is saved"), news);
                      }});
}

void PositionKeeper::deleteShown() {
    if (shown().path.isEmpty()) {
        return;
    }
    navigator_.dialogs().open<MessageDialog>(MessageDialog::Content{
        tr("Delete this position for good?"), lessonWords(shown().position.title), tr("Delete"),
        [this, path = shown().path] {
            const std::optional<QString> failure = removeStored(path);
            failure ? navigator_.showMessage(tr("The position was not deleted"), *failure)
                    : showPositions();
        }});
}

void PositionKeeper::saveRecordOf(const Match& match) {
    chooseFileToSave(
        navigator_, tr("Save the position"),
        {recordFiles(), tr("Position %1").arg(QDate::currentDate().toString(Qt::ISODate)),
         [match](const QString& path) { return saveRecord(path, match); },
         [this](const QString& news) { navigator_.find<EditorPage>()->remark(news); }});
}

}  // namespace vimanam
