#pragma once

#include <QList>

#include "core/match.h"
#include "gui/navigation/page.h"

class QAbstractButton;
class QComboBox;

namespace vimanam {

/// A page with a board of its own and a panel beside it, laid out as the game's page is. It leaves
/// the game in hand alone.
class BoardPage : public Page {
    Q_OBJECT

public:
    explicit BoardPage(QWidget* parent);

signals:
    /// Escape, or the page's own button, was pressed.
    void left();
    void playWanted(const vimanam::Match& match);

protected:
    /// Call once the form is set up. The panel's lists are kept from widening it.
    void finishSetup(QWidget* panel, QAbstractButton* back, const QList<QComboBox*>& lists);
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();

    QWidget* panel_ = nullptr;
};

}  // namespace vimanam
