#pragma once

#include <QWidget>

#include <vector>

#include "core/setup.h"

namespace vimanam {

/// A bar that the seats share by their chances to win.
class ChanceBar : public QWidget {
    Q_OBJECT

public:
    explicit ChanceBar(QWidget* parent = nullptr);

    void setChances(std::vector<Colour> colours, std::vector<double> chances);
    [[nodiscard]] QSize sizeHint() const override { return {0, fontMetrics().lineSpacing() + 2}; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::vector<Colour> colours_;
    std::vector<double> chances_;
};

}  // namespace vimanam
