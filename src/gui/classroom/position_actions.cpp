// The ways to and from the prepared positions and the editor.

#include <QDate>

#include "app/storage/files.h"
#include "app/wording/sentences.h"
#include "gui/classroom/classroom_feature.h"
#include "gui/classroom/editor_page.h"
#include "gui/classroom/positions_page.h"
#include "gui/navigation/file_chooser.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

class PositionActions {
    Q_DECLARE_TR_FUNCTIONS(PositionActions)

public:
    template <typename Page>
    static Page* wired(Page* page, Navigator& shell) {
        QObject::connect(page, &BoardPage::left, &shell, &Navigator::goBack);
        QObject::connect(page, &Page::playWanted, &shell, [&shell](const Match& match) {
            shell.model().controller().begin(match);
            shell.model().autosaver().save();
        });
        return page;
    }

    static void showPrepared(QStackedWidget* pages, Navigator& shell) {
        auto* const page = pages->findChild<PositionsPage*>();
        shell.showPage(page != nullptr ? page : wired(new PositionsPage(pages), shell));
    }

    static void showEditor(QStackedWidget* pages, Navigator& shell) {
        const Controller& controller = shell.model().controller();
        const Setup& last = shell.model().settings().lastChoice().setup;
        const PositionDraft draft = controller.hasGame()
                                        ? PositionDraft(controller.match(), controller.shown())
                                        : PositionDraft(last.rules, last.seats);
        auto* page = pages->findChild<EditorPage*>();
        if (page == nullptr) {
            page = wired(new EditorPage(draft, pages), shell);
            QObject::connect(page, &EditorPage::saveWanted, &shell,
                             [&shell, page](const Match& match) { save(match, page, shell); });
        } else if (pages->currentWidget() != page) {
            page->edit(draft);
        }
        shell.showPage(page);
    }

    static void save(const Match& match, EditorPage* page, Navigator& shell) {
        chooseFileToSave(
            shell, tr("Save the position"),
            {recordFiles(), tr("Position %1").arg(QDate::currentDate().toString(Qt::ISODate)),
             [match](const QString& path) { return saveRecord(path, match); },
             [page](const QString& news) { page->remark(news); }});
    }
};

}  // namespace

void wirePositionPages(const Ui::MainWindowForm& form, Navigator& shell) {
    QObject::connect(form.preparedPositions, &QAction::triggered, &shell,
                     [&form, &shell] { PositionActions::showPrepared(form.pages, shell); });
    QObject::connect(form.setUpPosition, &QAction::triggered, &shell,
                     [&form, &shell] { PositionActions::showEditor(form.pages, shell); });
}

}  // namespace vimanam
