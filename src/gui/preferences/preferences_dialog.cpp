#include "gui/preferences/preferences_dialog.h"

#include <QCheckBox>
#include <QComboBox>
#include <QMenu>

#include <utility>

#include "gui/input/command.h"
#include "ui_preferences_dialog.h"

namespace vimanam {
namespace {

QComboBox* boxFor(const QMenu& menu) {
    auto* const box = new QComboBox;
    box->setObjectName(menu.objectName());
    box->setAccessibleName(menu.menuAction()->iconText());
    box->setEnabled(menu.menuAction()->isEnabled());
    for (const QAction* const action : menu.actions()) {
        const int index = box->count();
        box->addItem(action->iconText());
        const auto follow = [box, action, index] {
            if (action->isChecked()) {
                box->setCurrentIndex(index);
            }
        };
        QObject::connect(action, &QAction::toggled, box, follow);
        follow();
    }
    QObject::connect(box, &QComboBox::activated, &menu,
                     [&menu](int index) { menu.actions().at(index)->trigger(); });
    return box;
}

QCheckBox* boxFor(QAction* action) {
    auto* const box = new QCheckBox(action->iconText());
    box->setObjectName(action->objectName());
    bindButton(box, action);
    return box;
}

}  // namespace

PreferencesDialog::PreferencesDialog(const QList<QMenu*>& choices, const QList<QAction*>& switches,
                                     QWidget* parent)
    : Dialog(parent) {
    Ui::PreferencesDialogForm form;
    form.setupUi(this);
    QWidget* last = form.accept;
    for (const QMenu* const menu : choices) {
        QComboBox* const box = boxFor(*menu);
        form.choices->addWidget(new QLabel(box->accessibleName()));
        form.choices->addWidget(box, 1);
        setTabOrder(std::exchange(last, box), box);
    }
    for (QAction* const action : switches) {
        if (action->isVisible()) {
            QCheckBox* const box = boxFor(action);
            form.switches->addWidget(box);
            setTabOrder(std::exchange(last, box), box);
        }
    }
    finishSetup(540, {.title = form.title, .accept = form.accept, .scroll = form.scroll});
}

}  // namespace vimanam
