#pragma once

#include <QPixmap>
#include <QWidget>

#include <optional>

#include "gui/print/handout.h"

namespace vimanam {

/// A handout on its sheet of paper, as it will print.
class HandoutPreview : public QWidget {
    Q_OBJECT

public:
    explicit HandoutPreview(QWidget* parent = nullptr);

    void setHandout(const Handout& handout, int page);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::optional<Handout> handout_;
    QPixmap picture_;
    int page_ = 0;
};

}  // namespace vimanam
