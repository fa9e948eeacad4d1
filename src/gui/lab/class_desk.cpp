#include "gui/lab/class_desk.h"

#include <QClipboard>
#include <QDir>
#include <QEvent>
#include <QFileInfo>
#include <QGuiApplication>
#include <QPainter>

#include "app/lab/lab_words.h"
#include "app/storage/files.h"
#include "app/storage/game_store.h"
#include "app/wording/sentences.h"
#include "gui/lab/classes_sheet.h"
#include "gui/look/drawing.h"
#include "gui/look/look.h"
#include "gui/sheets/message_sheet.h"
#include "gui/shell/file_chooser.h"
#include "gui/shell/picture_file.h"

namespace vimanam {

ClassDesk::ClassDesk(Shell& shell, ClassBook& book, NoticeBar& notices)
    : shell_(shell), book_(book), notices_(notices) {
    connect(&book, &ClassBook::saveFailureChanged, this, &ClassDesk::reportSaving);
    shell.window()->installEventFilter(this);
}

void ClassDesk::resumeToday() {
    const std::vector<StoredFile> classes = book_.store().list();
    if (classes.empty() || classes.front().saved.toLocalTime().date() != QDate::currentDate()) {
        return;
    }
    try {
        book_.open(classes.front().path);
    } catch (const InputError& error) {
        notices_.post(NoticeBar::Topic::Saved,
                      {filled(tr("The last class, %1, cannot be read, so this is a new one. %2"),
                              {QFileInfo(classes.front().path).fileName(), errorText(error)})});
    }
}

void ClassDesk::showClasses() {
    auto* const sheet = shell_.sheets().open<ClassesSheet>(book_);
    connect(sheet, &ClassesSheet::nextWanted, this,
            [this] { leaveClass([this] { book_.startNext(); }); });
    connect(sheet, &ClassesSheet::chosen, this,
            [this](const QString& path) { leaveClass([this, path] { openClass(path); }); });
    connect(sheet, &ClassesSheet::deletionWanted, this,
            [this, sheet](const QString& path, const QString& title) {
                shell_.sheets().open<MessageSheet>(
                    MessageSheet::Content{tr("Delete this class for good?"), title, tr("Delete"),
                                          [this, sheet, path] { deleteClass(path, *sheet); }});
            });
}

void ClassDesk::deleteClass(const QString& path, ClassesSheet& sheet) {
    if (GameStore::remove(path)) {
        sheet.listSaved();
        sheet.setFocus();
    } else {
        shell_.showMessage(tr("The class was not deleted"),
                           tr("It is open in another window, or its folder cannot be changed."));
    }
}

void ClassDesk::openClass(const QString& path) {
    try {
        book_.open(path);
        shell_.sheets().dismissAll();
    } catch (const InputError& error) {
        shell_.showMessage(tr("That class cannot be opened"),
                           filled(tr("%1\n\nThe file is left as it is, in %2"),
                                  {errorText(error), QDir::toNativeSeparators(path)}));
    }
}

void ClassDesk::leaveClass(const std::function<void()>& leave) {
    if (book_.flush()) {
        leave();
        return;
    }
    shell_.sheets().open<MessageSheet>(MessageSheet::Content{
        tr("This class is not saved"),
        filled(tr("The latest changes to %1 cannot be written (%2). To keep them, make room on "
                  "the disk, or press Export in the shell lab and choose another drive."),
               {classTitle(book_.current()), book_.saveFailure().value_or(QString())}),
        tr("Lose the changes"), leave});
}

bool ClassDesk::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Close || mayClose_ || book_.flush()) {
        return false;
    }
    event->ignore();
    shell_.sheets().dismissAll();
    leaveClass([this] {
        mayClose_ = true;
        QMetaObject::invokeMethod(shell_.window(), &QWidget::close, Qt::QueuedConnection);
    });
    return true;
}

void ClassDesk::reportSaving() {
    if (const std::optional<QString>& failure = book_.saveFailure()) {
        notices_.post(NoticeBar::Topic::SaveFailed,
                      {filled(tr("This class is not being saved (%1). You can go on. Make room on "
                                 "the disk, or export the tallies to another drive."),
                              {*failure})});
    } else {
        notices_.withdraw(NoticeBar::Topic::SaveFailed);
    }
}

void ClassDesk::paste() {
    const QString text = QGuiApplication::clipboard()->text();
    if (text.trimmed().isEmpty()) {
        shell_.showMessage(tr("There is nothing to paste"),
                           tr("Copy the groups' rows in your spreadsheet, and then press Paste."));
        return;
    }
    takeIn(tr("Those tallies cannot be read"),
           [&text] { return talliesFrom(parseSpreadsheet(text.toStdString())); });
}

void ClassDesk::chooseSheet() {
    chooseFileToOpen(shell_, tr("Open a sheet of tallies"), {tr("Sheets saved as CSV"), "csv"},
                     [this](const QString& path) { openSheet(path); });
}

void ClassDesk::openSheet(const QString& path) {
    takeIn(tr("That sheet cannot be read"),
           [&path] { return talliesFrom(readSpreadsheet(nativePath(path))); });
}

void ClassDesk::takeIn(const QString& failureTitle, const std::function<TallySheet()>& read) {
    constexpr int mostNotes = 3;
    try {
        const TallySheet sheet = read();
        book_.takeIn(sheet);
        if (sheet.notes.empty()) {
            return;
        }
        QStringList notes;
        for (const Message& note : sheet.notes) {
            notes << messageText(note);
        }
        if (const int more = static_cast<int>(notes.size()) - mostNotes; more > 0) {
            notes.resize(mostNotes);
            notes << tr("Look through the table for %n more thing(s) like these.", nullptr, more);
        }
        shell_.showMessage(
            tr("We read %n group(s)", nullptr, static_cast<int>(sheet.groups.size())),
            notes.join("\n\n"));
    } catch (const InputError& error) {
        shell_.showMessage(failureTitle,
                           errorText(error) + "\n\n" + tr("The class is as it was before."));
    }
}

QString ClassDesk::suggestedName(const QString& subject) const {
    return fileStem(classTitle(book_.current())) + " - " + fileStem(subject);
}

void ClassDesk::exportTallies() {
    const QByteArray bytes = QByteArray::fromStdString(talliesCsv(book_.current()));
    chooseFileToSave(shell_, tr("Export the tallies"),
                     {{tr("Sheets saved as CSV"), "csv"},
                      suggestedName(tr("tallies")),
                      [bytes](const QString& path) { return writeAtomically(path, bytes); },
                      reportIn(notices_)});
}

void ClassDesk::exportPicture(const QString& title, const QString& caption,
                              const Drawing& drawing) {
    const Still picture{{1200, 800},
                        title,
                        [title, caption, drawing, name = classTitle(book_.current()),
                         &sprites = Look::of(shell_.window()).sprites()](QPainter& painter) {
                            const Theme theme = Theme::named(ThemeName::Projector);
                            painter.fillRect(QRectF(0, 0, 1200, 800), theme.panel);
                            drawFitted(painter, {40, 24, 760, 60}, title, serifFont(40),
                                       theme.accentInk);
                            drawElided(painter, {810, 24, 350, 60}, name, sansFont(24, QFont::Bold),
                                       theme.ink, Qt::AlignRight | Qt::AlignVCenter);
                            drawFitted(painter, {40, 88, 1120, 96}, caption, sansFont(22),
                                       theme.ink, Qt::AlignLeft | Qt::AlignTop);
                            drawing(painter, {40, 190, 1120, 580}, {theme, sprites, 22});
                        }};
    chooseFileToSave(shell_, tr("Export the picture"),
                     {{tr("PNG pictures"), "png"},
                      suggestedName(title),
                      [picture](const QString& path) { return savePicture(path, picture); },
                      reportIn(notices_)});
}

}  // namespace vimanam
