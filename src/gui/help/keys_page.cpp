#include <QCoreApplication>
#include <QGridLayout>
#include <QLabel>
#include <QMenuBar>

#include <utility>
#include <vector>

#include "gui/help/help_pages.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

/// Keys, and what they do.
using KeyList = std::vector<std::pair<QString, QString>>;

class KeysPage {
    Q_DECLARE_TR_FUNCTIONS(KeysPage)

public:
    /// Those of PromptAnswerer.
    static KeyList inPlay() {
        return {{tr("Space"), tr("Throw, play the only move, or press the big button")},
                {tr("1 to 9, and 0"), tr("Pick the move, or the real throw, with that number")},
                {tr("Up, Down"), tr("Look at each move in turn")},
                {tr("Enter"), tr("Play the move that you are looking at")},
                {tr("Page Down, Page Up"), tr("Step the game on or back, as a clicker does")},
                {tr("Any of these"), tr("Skip to the end of a throw or a move")}};
    }

    static KeyList inLab() {
        return {{tr("Page Down, Page Up"), tr("Go to the next step, or the one before")},
                {QKeySequence(QKeySequence::Paste).toString(QKeySequence::NativeText),
                 tr("Paste tallies from a spreadsheet")},
                {QKeySequence(QKeySequence::Undo).toString(QKeySequence::NativeText),
                 tr("Take back a change to the tallies")}};
    }

    static KeyList everywhere() {
        return {
            {tr("Tab, Shift+Tab"), tr("Go to the next control, or the one before")},
            {tr("Enter, Space"), tr("Press the button with the thick edge")},
            {tr("Esc"), tr("Close a page like this one, or leave a lesson or practice")},
            {tr("Page Down, Page Up"), tr("Go on or back in a lesson, or on a page like this one")},
            {tr("Arrows"), tr("In classroom mode, do what Page Down and Page Up do")},
            {tr("Alt"), tr("Go to the menus")}};
    }
};

void collectShortcuts(const QMenu& menu, KeyList& keys) {
    QList<QAction*> actions = menu.actions();
    for (qsizetype index = 0; index < actions.size(); ++index) {
        const QAction* const action = actions[index];
        if (const QMenu* const inner = action->menu()) {
            actions += inner->actions();
        }
        QStringList names;
        for (const QKeySequence& key : action->shortcuts()) {
            names << key.toString(QKeySequence::NativeText);
        }
        if (!names.isEmpty() && action->isVisible()) {
            keys.emplace_back(names.join(", "), action->iconText().remove(QChar(0x2026)));
        }
    }
}

void addKeys(ReadingDialog& dialog, const QString& heading, const KeyList& keys) {
    if (keys.empty()) {
        return;
    }
    dialog.addHeading(heading);
    QGridLayout& table = dialog.addTable();
    table.setColumnMinimumWidth(0, Look::of(&dialog).scaled(190));
    table.setColumnStretch(1, 1);
    int row = 0;
    for (const auto& [key, effect] : keys) {
        table.addWidget(ReadingDialog::label(key, "key"), row, 0);
        table.addWidget(ReadingDialog::label(effect), row++, 1);
    }
}

}  // namespace

void writeKeys(ReadingDialog& dialog, const QMenuBar& menus) {
    addKeys(dialog, KeysPage::tr("While you play"), KeysPage::inPlay());
    addKeys(dialog, KeysPage::tr("Everywhere"), KeysPage::everywhere());
    for (const QAction* const title : menus.actions()) {
        KeyList keys;
        if (const QMenu* const menu = title->menu()) {
            collectShortcuts(*menu, keys);
        }
        addKeys(dialog, title->iconText(), keys);
    }
    addKeys(dialog, KeysPage::tr("In the shell lab"), KeysPage::inLab());
}

}  // namespace vimanam
