#pragma once

#include <functional>
#include <memory>
#include <string>

#include "app/wording/rules_text.h"
#include "gui/board/scene.h"
#include "gui/widgets/canvas.h"

// The illustrations of the help pages, painted from the real boards and sprites.
namespace vimanam {

class Look;

/// A painting of a fixed size, which is given at the usual size of text.
class Picture : public Canvas {
    Q_OBJECT

public:
    Picture(QSize size, const QString& description, Paint paint);

    [[nodiscard]] QSize sizeHint() const override;

private:
    QSize size_;
};

/// Each returns a widget for a layout to own.
[[nodiscard]] Picture* throwPicture(const Dice& dice, const ThrowRow& row);
/// The whole board, or a close look at a move that shows the topic.
[[nodiscard]] Picture* topicPicture(const std::shared_ptr<const Rules>& rules, RuleTopic topic);
/// Sprites side by side on a cloth.
[[nodiscard]] Picture* spritePicture(const std::vector<std::string>& sprites,
                                     const QString& description);

}  // namespace vimanam
