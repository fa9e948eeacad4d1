#include "gui/lab/class_files.h"

#include <QClipboard>
#include <QDir>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>

#include <optional>

#include "app/lab/lab_words.h"
#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/board/picture_file.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/dialogs/sheet_dialog.h"
#include "gui/lab/classes_dialog.h"
#include "gui/navigation/file_chooser.h"
#include "gui/navigation/save_notices.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"
#include "gui/widgets/notice_bar.h"

namespace vimanam {

ClassFiles::ClassFiles(Navigator& navigator, ClassBook& book, NoticeBar& notices)
    : navigator_(navigator), book_(book), notices_(notices) {
    reportSavingIn(notices, book.saver(), Work::Class);
    connect(&book, &ClassBook::replaced, this,
            [this] { notices_.withdraw(NoticeBar::Topic::Opened); });
    book.takeUpToday();
    if (!book.troubleWithToday().isEmpty()) {
        notices_.post(NoticeBar::Topic::Opened, {book.troubleWithToday()});
    }
}

void ClassFiles::showClasses() {
    auto* const dialog = navigator_.dialogs().open<ClassesDialog>(book_);
    connect(dialog, &ClassesDialog::nextWanted, this,
            [this] { leaveClass([this] { book_.startNext(); }); });
    connect(dialog, &ClassesDialog::chosen, this,
            [this](const QString& path) { leaveClass([this, path] { openClass(path); }); });
    connect(dialog, &ClassesDialog::deletionWanted, this,
            [this, dialog](const QString& path, const QString& title) {
                navigator_.dialogs().open<MessageDialog>(
                    MessageDialog::Content{tr("Delete this class for good?"), title, tr("Delete"),
                                           [this, dialog, path] { deleteClass(path, *dialog); }});
            });
}

void ClassFiles::deleteClass(const QString& path, ClassesDialog& dialog) {
    if (const std::optional<QString> failure = removeStored(path)) {
        navigator_.showMessage(tr("The class was not deleted"), *failure);
    } else {
        dialog.listSaved();
        dialog.setFocus();
    }
}

void ClassFiles::openClass(const QString& path) {
    try {
        book_.open(path);
        navigator_.dialogs().dismissAll();
    } catch (const InputError& error) {
        navigator_.showMessage(tr("That class cannot be opened"),
                               filled(tr("%1\n\nThe file is left as it is, in %2"),
                                      {errorText(error), QDir::toNativeSeparators(path)}));
    }
}

void ClassFiles::leaveClass(const std::function<void()>& leave) {
    if (book_.flush()) {
        leave();
        return;
    }
    navigator_.dialogs().open<MessageDialog>(
        MessageDialog::Content{tr("This class is not saved"),
                               sentences({book_.saver().trouble(), savingAdvice(book_.saver())}),
                               tr("Lose the changes"), leave});
}

void ClassFiles::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        navigator_.showMessage(
            tr("There is nothing to paste"),
            tr("Copy the groups' rows in your spreadsheet, and then press Paste."));
        return;
    }
    preview(tr("Those tallies cannot be read"),
            [&text] { return parseSpreadsheet(text.toStdString()); });
}

void ClassFiles::chooseSheet() {
    chooseFileToOpen(navigator_, tr("Open a sheet of tallies"), {tr("Sheets saved as CSV"), "csv"},
                     [this](const QString& path) { openSheet(path); });
}

void ClassFiles::openSheet(const QString& path) {
    preview(tr("That sheet cannot be read"), [&path] { return readSpreadsheet(nativePath(path)); });
}

void ClassFiles::preview(const QString& failureTitle, const std::function<Spreadsheet()>& read) {
    const auto describe = [this](const Spreadsheet& sheet, const Marks& marks) {
        const TallySheet tallies = talliesFrom(sheet, marks);
        return SheetDialog::Outcome{arrivalText(tallies, book_.current()), tallies.notes};
    };
    const auto take = [this](const Spreadsheet& sheet, const Marks& marks) {
        book_.takeIn(talliesFrom(sheet, marks));
    };
    try {
        navigator_.dialogs().open<SheetDialog>(
            read(), SheetDialog::Purpose{SheetKind::Tallies, tr("Are these your tallies?"),
                                         tr("Add to the class"), describe, take});
    } catch (const InputError& error) {
        navigator_.showMessage(failureTitle,
                               errorText(error) + "\n\n" + tr("The class is as it was before."));
    }
}

QString ClassFiles::suggestedName(const QString& subject) const {
    return fileStem(classTitle(book_.current())) + " - " + fileStem(subject);
}

void ClassFiles::exportTallies() {
    const QByteArray bytes = QByteArray::fromStdString(talliesCsv(book_.current()));
    chooseFileToSave(navigator_, tr("Export the tallies"),
                     {{tr("Sheets saved as CSV"), "csv"},
                      suggestedName(tr("tallies")),
                      [bytes](const QString& path) { return writeAtomically(path, bytes); },
                      reportIn(notices_)});
}

void ClassFiles::exportPicture(const QString& title, const QString& caption,
                               const Drawing& drawing) {
    const ExportedPicture picture{
        {1200, 800},
        title,
        [title, caption, drawing, name = classTitle(book_.current()),
         &sprites = Look::of(navigator_.window()).sprites()](QPainter& painter) {
            const Theme theme = Theme::named(ThemeName::Projector);
            painter.fillRect(QRectF(0, 0, 1200, 800), theme.panel);
            drawFitted(painter, {40, 24, 760, 60}, title, serifFont(40), theme.accentInk);
            drawElided(painter, {810, 24, 350, 60}, name, sansFont(24, QFont::Bold), theme.ink,
                       Qt::AlignRight | Qt::AlignVCenter);
            drawFitted(painter, {40, 88, 1120, 96}, caption, sansFont(22), theme.ink,
                       Qt::AlignLeft | Qt::AlignTop);
            drawing(painter, {40, 190, 1120, 580}, {theme, sprites, 22});
        }};
    chooseFileToSave(navigator_, tr("Export the picture"),
                     {{tr("PNG pictures"), "png", {"svg"}},
                      suggestedName(title),
                      [picture](const QString& path) { return savePicture(path, picture); },
                      reportIn(notices_)});
}

}  // namespace vimanam
