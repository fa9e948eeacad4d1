#pragma once

#include <QList>
#include <QObject>
#include <QPointer>

#include "gui/board/presenter.h"

namespace vimanam {

/// Sees every click on the game's page first. During an animation a click finishes it and does
/// nothing else, and the second half of a double click never acts.
class ClickGuard : public QObject {
    Q_OBJECT

public:
    /// While the game is being browsed, the choices take quick clicks one by one.
    ClickGuard(const QWidget& page, const QWidget& choices, const Controller& controller,
               Presenter& presenter);

    /// Lets every click reach the widget. A computer's animations would otherwise leave no time to
    /// press Undo or to answer a notice.
    void exempt(const QWidget* widget);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    [[nodiscard]] bool isGuarded(const QWidget& target) const;

    const QWidget& page_;
    const QWidget& choices_;
    const Controller& controller_;
    Presenter& presenter_;
    QList<QPointer<const QWidget>> exempt_;
};

}  // namespace vimanam
