#pragma once

#include <QPixmap>
#include <QWidget>

#include <functional>
#include <memory>
#include <string>

#include "app/wording/rules_text.h"
#include "gui/board/scene.h"

// The illustrations of the help pages, painted from the real boards and sprites.
namespace vimanam {

class Look;

/// A painting of a fixed size, which is given at the usual size of text.
class Picture : public QWidget {
    Q_OBJECT

public:
    using Paint = std::function<void(QPainter&, const Look&, const QRectF&)>;

    Picture(QSize size, const QString& description, Paint paint);

    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    QSize size_;
    Paint paint_;
    /// Made when it first comes into sight.
    QPixmap painted_;
    ThemeName paintedIn_{};
};

/// Each returns a widget for a layout to own.
[[nodiscard]] Picture* throwPicture(const Dice& dice, const ThrowRow& row);
/// The whole board, or a close look at a move that shows the topic.
[[nodiscard]] Picture* topicPicture(const std::shared_ptr<const Rules>& rules, RuleTopic topic);
/// Sprites side by side on a cloth.
[[nodiscard]] Picture* spritePicture(const std::vector<std::string>& sprites,
                                     const QString& description);

}  // namespace vimanam
