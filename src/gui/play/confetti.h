#pragma once

#include <QVariantAnimation>
#include <QWidget>

namespace vimanam {

/// Marigold petals that fall over the window once, without taking any click. It then deletes
/// itself.
class Confetti : public QWidget {
    Q_OBJECT

public:
    explicit Confetti(QWidget* window);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QVariantAnimation fall_;
};

}  // namespace vimanam
