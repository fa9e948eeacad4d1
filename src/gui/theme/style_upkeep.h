#pragma once

#include <QObject>
#include <QTimer>

namespace vimanam {

/// Does for a window what Qt's style sheets leave undone: it styles the rows of every drop-down
/// list, and frees what Qt remembers about widgets that are gone.
class StyleUpkeep : public QObject {
    Q_OBJECT

public:
    explicit StyleUpkeep(QWidget* window);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    QTimer sweep_;
};

}  // namespace vimanam
