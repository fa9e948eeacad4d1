#include "gui/classroom/board_page.h"

#include <QComboBox>

#include <algorithm>

#include "gui/input/command.h"
#include "gui/theme/look.h"

namespace vimanam {

BoardPage::BoardPage(QWidget* parent) : Page(parent) {
    setFocusPolicy(Qt::ClickFocus);
}

void BoardPage::finishSetup(const BoardView* board, QWidget* panel, QAbstractButton* back,
                            const QList<QComboBox*>& lists) {
    bindButton(back, addCommand(this, {.keys = {Qt::Key_Escape}}, this, &BoardPage::left));
    panel_ = panel;
    board_ = board;
    for (QComboBox* const box : lists) {
        box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    }
    connect(&Look::of(this), &Look::changed, this, &BoardPage::fit);
    fit();
}

void BoardPage::fit() {
    const Look& look = Look::of(this);
    panel_->setFixedWidth(
        std::clamp(width() * 30 / 100, look.scaled(narrowestPanel()), look.scaled(400)));
}

void BoardPage::resizeEvent(QResizeEvent* /*event*/) {
    fit();
}

}  // namespace vimanam
