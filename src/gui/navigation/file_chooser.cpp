#include "gui/navigation/file_chooser.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/dialogs/message_dialog.h"
#include "gui/widgets/notice_bar.h"

namespace vimanam {
namespace {

class FileChooser {
    Q_DECLARE_TR_FUNCTIONS(FileChooser)
};

QFileDialog* fileDialog(Navigator& navigator, const QString& title, const FileKind& kind,
                        const FileChosen& chosen) {
    auto* const dialog = new QFileDialog(navigator.window(), title);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setNameFilters({QString("%1 (*.%2)").arg(kind.description, kind.suffix),
                            FileChooser::tr("All files (*)")});
    dialog->setViewMode(QFileDialog::List);
    dialog->resize(navigator.window()->size().boundedTo({900, 600}) * 0.92);
    for (const QString& folder :
         {navigator.settings().lastFolder(),
          QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation), QDir::homePath()}) {
        if (QFileInfo(folder).isDir()) {
            dialog->setDirectory(folder);
            break;
        }
    }
    navigator.waitFor(*dialog);
    QObject::connect(dialog, &QFileDialog::fileSelected, &navigator,
                     [&navigator, chosen](const QString& path) {
                         navigator.settings().rememberFolder(QFileInfo(path).absolutePath());
                         chosen(path);
                     });
    return dialog;
}

void saveChosenFile(const Navigator& navigator, const FileToSave& file, const QString& path) {
    const QString name = QFileInfo(path).fileName();
    if (const std::optional<QString> failure = file.write(path)) {
        navigator.showMessage(
            FileChooser::tr("Nothing was saved"),
            filled(FileChooser::tr("The file %1 cannot be written. %2 Try another place."),
                   {name, *failure}));
    } else {
        file.report(filled(FileChooser::tr("It is saved as %1."), {name}));
    }
}

}  // namespace

void chooseFileToOpen(Navigator& navigator, const QString& title, const FileKind& kind,
                      const FileChosen& chosen) {
    QFileDialog* const dialog = fileDialog(navigator, title, kind, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(Navigator& navigator, const QString& title, const FileToSave& file) {
    // Not QFileDialog's default suffix, which skips a name with a dot, and is added only after
    // the system's dialog has looked for a file to warn about.
    const auto save = [&navigator, file](const QString& typed) {
        const QString path =
            withSuffix(typed, QStringList(file.kind.suffix) + file.kind.otherSuffixes);
        if (path == typed || !QFileInfo::exists(path)) {
            saveChosenFile(navigator, file, path);
            return;
        }
        navigator.dialogs().open<MessageDialog>(MessageDialog::Content{
            FileChooser::tr("Replace the file?"),
            filled(FileChooser::tr("There is already a file called %1 in that folder."),
                   {QFileInfo(path).fileName()}),
            FileChooser::tr("Replace it"),
            [&navigator, file, path] { saveChosenFile(navigator, file, path); }});
    };
    QFileDialog* const dialog = fileDialog(navigator, title, file.kind, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(file.suggestedName + '.' + file.kind.suffix);
    dialog->open();
}

std::function<void(const QString&)> reportIn(NoticeBar& notices) {
    return [&notices](const QString& news) { notices.post(NoticeBar::Topic::Saved, {news}); };
}

FileKind recordFiles() {
    return {FileChooser::tr("Vimanam games"), "vimanam"};
}

}  // namespace vimanam
