#include "gui/navigation/file_chooser.h"

#include <QCoreApplication>
#include <QFileDialog>
#include <QStandardPaths>

#include "app/wording/sentences.h"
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
    if (const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
        dialog->directory() == QDir::current()) {
        dialog->setDirectory(documents.exists() ? documents : QDir::home());
    }
    navigator.waitFor(*dialog);
    QObject::connect(dialog, &QFileDialog::fileSelected, &navigator, chosen);
    return dialog;
}

}  // namespace

void chooseFileToOpen(Navigator& navigator, const QString& title, const FileKind& kind,
                      const FileChosen& chosen) {
    QFileDialog* const dialog = fileDialog(navigator, title, kind, chosen);
    dialog->setFileMode(QFileDialog::ExistingFile);
    dialog->open();
}

void chooseFileToSave(Navigator& navigator, const QString& title, const FileToSave& file) {
    const auto save = [&navigator, file](const QString& path) {
        const QString name = QFileInfo(path).fileName();
        if (const std::optional<QString> failure = file.write(path)) {
            navigator.showMessage(
                FileChooser::tr("Nothing was saved"),
                filled(FileChooser::tr("The file %1 cannot be written (%2). Try another folder."),
                       {name, *failure}));
        } else {
            file.report(filled(FileChooser::tr("It is saved as %1."), {name}));
        }
    };
    QFileDialog* const dialog = fileDialog(navigator, title, file.kind, save);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(file.kind.suffix);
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
