#pragma once

#include <QPushButton>

namespace vimanam {

/// A button whose plain text wraps, and then shrinks, when a row has too little room for it.
class FittedButton : public QPushButton {
    Q_OBJECT

public:
    explicit FittedButton(QWidget* parent = nullptr);

    [[nodiscard]] QSize minimumSizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;
};

}  // namespace vimanam
