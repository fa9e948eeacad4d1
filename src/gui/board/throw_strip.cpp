#include "gui/board/throw_strip.h"

#include <QPainter>

#include <utility>

#include "app/wording/sentences.h"
#include "gui/board/dice_painter.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {

ThrowStrip::ThrowStrip(QWidget* parent) : QWidget(parent) {
    setAccessibleName(tr("What each throw does"));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ThrowStrip::setRules(std::shared_ptr<const Rules> rules) {
    if (rules == rules_) {
        return;
    }
    rules_ = std::move(rules);
    rows_ = rules_ ? rulesText(*rules_).throws : std::vector<ThrowRow>{};
    QStringList spoken;
    for (const ThrowRow& row : rows_) {
        spoken << filled(tr("With %1: %2"), {row.shows, effectText(row)});
    }
    setAccessibleDescription(sentences(spoken));
    update();
}

void ThrowStrip::follow(const Controller& controller, const Presenter& presenter) {
    connect(&presenter, &Presenter::frameChanged, this, [this, &controller, &presenter] {
        setRules(controller.hasGame() ? controller.match().sharedRules() : nullptr);
        const DiceFrame& dice = presenter.frame().dice;
        if (const std::optional<Throw> settled = dice.tumble >= 1 ? dice.thrown : std::nullopt;
            std::exchange(marked_, settled) != settled) {
            update();
        }
    });
}

QSize ThrowStrip::sizeHint() const {
    return {0, Look::of(this).scaled(78) * lines_};
}

void ThrowStrip::setLines(int lines) {
    lines_ = lines;
    updateGeometry();
}

void ThrowStrip::paintEvent(QPaintEvent* /*event*/) {
    constexpr double gap = 4;
    QPainter painter(this);
    const int abreast = std::max(1, (static_cast<int>(rows_.size()) + lines_ - 1) / lines_);
    const QSizeF pitch((width() + gap) / abreast, (height() + gap) / lines_);
    for (int index = 0; index < std::ssize(rows_); ++index) {
        const int line = index / abreast;
        paintCard(painter,
                  {QPointF((index % abreast) * pitch.width(), line * pitch.height()),
                   pitch - QSizeF(gap, gap)},
                  rows_[index]);
    }
}

void ThrowStrip::paintCard(QPainter& painter, const QRectF& card, const ThrowRow& row) const {
    const Look& look = Look::of(this);
    const Theme& theme = look.theme();
    const bool marked = marked_ == row.outcome.thrown;
    drawCard(painter, card, marked ? theme.guideTint : theme.panel,
             marked ? theme.guide : theme.line, marked ? 4 : 1);
    QRectF top = card.adjusted(5, 4, -5, 0);
    top.setHeight(card.height() * 0.43);
    const QRectF figure(top.topLeft(),
                        QSizeF(std::min(top.height(), top.width() * 0.36), top.height()));
    drawElided(painter, figure.adjusted(-4, 0, 4, 0), QString::number(row.outcome.thrown.value),
               serifFont(figure.width() * 0.76), theme.accentInk, Qt::AlignCenter);
    paintThrow(painter, look, rules_->dice(), row.outcome.thrown,
               top.adjusted(figure.width() + 2, 1, 0, 0));

    const bool roomy =
        QFontMetricsF(look.font(13, QFont::Bold)).horizontalAdvance(tr("Throw again")) * 0.8 <=
        top.width();
    const QString again = roomy ? tr("Throw again") : tr("Again", "short for Throw again");
    QStringList extras{row.special, row.throwsAgain ? again : QString()};
    extras.removeAll(QString());
    drawFitted(painter, QRectF(top.bottomLeft(), card.bottomRight() - QPointF(5, 4)),
               extras.isEmpty() ? tr("Move") : extras.join('\n'),
               look.font(13, extras.isEmpty() ? QFont::Normal : QFont::Bold), theme.ink,
               Qt::AlignCenter);
}

}  // namespace vimanam
