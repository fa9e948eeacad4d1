#include "gui/classroom/board_page.h"

#include <QComboBox>
#include <QKeyEvent>

#include "gui/theme/look.h"

namespace vimanam {

BoardPage::BoardPage(QWidget* parent) : QWidget(parent) {
    setFocusPolicy(Qt::ClickFocus);
}

void BoardPage::setPanel(QWidget* panel) {
    panel_ = panel;
    for (QComboBox* const box : findChildren<QComboBox*>()) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    connect(&Look::of(this), &Look::changed, this, &BoardPage::fit);
    fit();
}

void BoardPage::fit() {
    const Look& look = Look::of(this);
    // At its narrowest it still holds the longest name of a game.
    panel_->setFixedWidth(std::clamp(width() * 30 / 100, look.scaled(354), look.scaled(400)));
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

void BoardPage::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        emit left();
    } else {
        QWidget::keyPressEvent(event);
    }
}

}  // namespace vimanam
