#pragma once

#include <QAbstractButton>

#include <memory>
#include <vector>

#include "gui/board/frame.h"

namespace vimanam {

/// The mat on which the dice land, with the throw's value once they have settled.
class DiceMat : public QAbstractButton {
    Q_OBJECT

public:
    explicit DiceMat(QWidget* parent = nullptr);

    void setGame(std::shared_ptr<const Rules> rules, std::vector<Colour> colours);
    void setFrame(const DiceFrame& frame);
    [[nodiscard]] const DiceFrame& frame() const { return frame_; }

    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] QSize sizeHint() const override { return minimumSizeHint(); }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void paintValue(QPainter& painter, const QRectF& box) const;

    std::shared_ptr<const Rules> rules_;
    std::vector<Colour> colours_;
    DiceFrame frame_;
};

}  // namespace vimanam
