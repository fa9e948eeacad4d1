#pragma once

#include <QLabel>

namespace vimanam {

/// Plain text in a box whose size does not follow the text, so that nothing round it jumps. Long
/// text wraps and then shrinks.
class FittedLabel : public QLabel {
    Q_OBJECT

public:
    explicit FittedLabel(QWidget* parent = nullptr);

    /// How many lines the box has room for at full size.
    void setLines(double lines);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    double lines_ = 1;
};

}  // namespace vimanam
