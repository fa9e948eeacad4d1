#include "gui/window/corner_switches.h"

#include <QBoxLayout>
#include <QMainWindow>
#include <QMenuBar>
#include <QPushButton>
#include <QToolBar>

#include "gui/input/command.h"
#include "gui/sound/mute_button.h"

namespace vimanam {

CornerSwitches::CornerSwitches(QAction* throwTable, QAction* sound, const Navigator& navigator,
                               QWidget* parent)
    : QWidget(parent) {
    auto* const row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addStretch();
    auto* const throws = new QPushButton(tr("Table of throws"), this);
    throws->setObjectName("throwTableButton");
    throws->setProperty("role", "bar");
    throws->setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy = throws->sizePolicy();
    policy.setRetainSizeWhenHidden(true);
    throws->setSizePolicy(policy);
    bindButton(throws, throwTable);
    connect(&navigator, &Navigator::changed, throws,
            [throws, &navigator] { throws->setVisible(navigator.isPlaying()); });
    row->addWidget(throws);
    if (sound->isVisible()) {
        row->addWidget(new MuteButton(sound, this));
    }
}

void CornerSwitches::putIn(QMainWindow& window) {
    if (!window.menuBar()->isNativeMenuBar()) {
        window.menuBar()->setCornerWidget(this);
        return;
    }
    QToolBar* const bar = window.addToolBar(tr("Switches"));
    bar->setMovable(false);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(this);
}

}  // namespace vimanam
