#pragma once

#include <QWidget>

#include <memory>
#include <optional>
#include <vector>

#include "app/wording/rules_text.h"
#include "gui/board/presenter.h"

namespace vimanam {

/// The table of what each throw does, as a row or two of cards.
class ThrowStrip : public QWidget {
    Q_OBJECT

public:
    explicit ThrowStrip(QWidget* parent = nullptr);

    /// Shows the game in hand from now on, and marks the throw that lies on the mat.
    void follow(const Controller& controller, const Presenter& presenter);

    void setLines(int lines);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void setRules(std::shared_ptr<const Rules> rules);
    void paintCard(QPainter& painter, const QRectF& card, const ThrowRow& row) const;

    std::shared_ptr<const Rules> rules_;
    std::vector<ThrowRow> rows_;
    std::optional<Throw> marked_;
    int lines_ = 1;
};

}  // namespace vimanam
