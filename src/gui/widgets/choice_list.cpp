#include "gui/widgets/choice_list.h"

#include <QEvent>
#include <QPainter>
#include <QSizeF>

#include <algorithm>
#include <utility>

#include "app/wording/sentences.h"
#include "core/move.h"
#include "gui/theme/drawing.h"
#include "gui/theme/look.h"

namespace vimanam {
namespace {

constexpr int choiceGap = 4;

}  // namespace

ChoiceButton::ChoiceButton(QWidget* parent) : QAbstractButton(parent) {
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
}

void ChoiceButton::setChoice(Choice choice) {
    choice_ = std::move(choice);
    setAccessibleName(QString("%1. %2").arg(QString::number(choice_.number), choice_.text));
    setAccessibleDescription(sentences({choice_.spoken, choice_.figure}));
    update();
}

void ChoiceButton::setHighlighted(bool highlighted) {
    if (std::exchange(highlighted_, highlighted) != highlighted) {
        update();
    }
}

bool ChoiceButton::event(QEvent* event) {
    const QEvent::Type type = event->type();
    if (type == QEvent::Enter || type == QEvent::FocusIn || type == QEvent::Leave) {
        emit pointed(type != QEvent::Leave);
    }
    return QAbstractButton::event(event);
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    const Look& look = Look::of(this);
    const Theme& theme = look.theme();
    QPainter painter(this);
    drawCard(painter, rect(), highlighted_ ? theme.guideTint : theme.card,
             highlighted_ || underMouse() ? theme.guide : theme.line, highlighted_ ? 2.5 : 1.5);
    if (hasFocus()) {
        drawFocus(painter, rect(), theme.ink);
    }
    const bool wide = width() > look.scaled(200);
    const bool tiny = width() < look.scaled(choice_.figure.isEmpty() ? 84 : 100);
    const double badge = std::min<double>(look.scaled(wide ? 25 : 22), height() - 6);
    const double margin = wide ? 10 : 5;
    QRectF text = QRectF(rect()).adjusted(badge + (2 * margin), 2, -margin, -2);
    const QString number = QString::number(choice_.number);
    if (tiny) {
        drawKeycap(painter, {width() / 2.0, height() * 0.3}, height() * 0.42, number, theme.guide,
                   theme.onGuide);
        drawFitted(painter, QRectF(2, height() * 0.5, width() - 4, height() * 0.46),
                   choice_.figure.isEmpty() ? choice_.brief : choice_.figure, look.font(13),
                   theme.ink, Qt::AlignCenter);
        return;
    }
    drawKeycap(painter, {margin + (badge / 2), height() / 2.0}, badge, number, theme.guide,
               theme.onGuide);
    const bool narrow = width() < look.scaled(120);
    if (!choice_.figure.isEmpty()) {
        const QFont bold = look.font(14, QFont::Bold);
        drawElided(painter, text, choice_.figure, bold, theme.ink,
                   Qt::AlignRight | Qt::AlignVCenter);
        text.setRight(text.right() - QFontMetricsF(bold).horizontalAdvance(choice_.figure) - 4);
    }
    const double picture = std::min(height() * 0.72, 34.0);
    if (!choice_.sprite.empty() && !narrow && text.width() > picture) {
        look.sprites().draw(painter, choice_.sprite,
                            {text.left() + (picture / 2) - 2, height() / 2.0}, picture);
        text.setLeft(text.left() + picture + 2);
    }
    if (text.width() > look.scaled(36)) {
        const int least = look.smallestText();
        const bool roomy =
            text.width() > look.scaled(90) &&
            fittedFont(look.font(15), choice_.text, text.size(), std::max(least - 1, 1))
                    .pixelSize() >= least;
        drawFitted(painter, text, roomy ? choice_.text : choice_.brief, look.font(wide ? 15 : 14),
                   theme.ink);
    }
}

ChoiceList::ChoiceList(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    // All are made now, so that they follow each other in the order of the Tab key.
    for (int index = 0; index < maxMoves; ++index) {
        auto* const button = new ChoiceButton(this);
        button->hide();
        connect(button, &ChoiceButton::clicked, this,
                [this, button] { emit picked(button->choice().number); });
        connect(button, &ChoiceButton::pointed, this, [this, button](bool here) {
            emit pointed(here ? std::optional(button->choice().number) : std::nullopt);
        });
        buttons_.push_back(button);
    }
}

void ChoiceList::setChoices(const std::vector<Choice>& choices) {
    count_ = static_cast<int>(std::min(choices.size(), buttons_.size()));
    for (int index = 0; index < std::ssize(buttons_); ++index) {
        ChoiceButton* const button = buttons_[index];
        if (index < count_) {
            button->setChoice(choices[index]);
        } else if (button->hasFocus()) {
            button->clearFocus();  // Or the focus would land on a button that Enter must not press.
        }
        button->setVisible(index < count_);
    }
    arrange();
    update();
}

void ChoiceList::setPlaceholder(const QString& call, const QString& text) {
    call_ = call;
    placeholder_ = text;
    update();
}

void ChoiceList::paintEvent(QPaintEvent* /*event*/) {
    if (count_ > 0) {
        return;
    }
    const Look& look = Look::of(this);
    QPainter painter(this);
    QRectF area = rect();
    if (!call_.isEmpty()) {
        const QRectF box(area.topLeft(),
                         QSizeF(area.width(), area.height() * (placeholder_.isEmpty() ? 1 : 0.4)));
        drawFitted(painter, box, call_,
                   fittedFont(look.font(42, QFont::Bold), call_, box.size(), look.scaled(15)),
                   look.theme().ink, Qt::AlignCenter);
        area.setTop(box.bottom());
    }
    if (!placeholder_.isEmpty()) {
        drawFitted(painter, area, placeholder_, look.font(14), look.theme().accentInk,
                   Qt::AlignLeft | Qt::AlignTop);
    }
}

void ChoiceList::setHighlighted(std::optional<int> number) {
    for (ChoiceButton* const button : buttons_) {
        button->setHighlighted(button->choice().number == number);
    }
}

std::vector<int> ChoiceList::numbers() const {
    std::vector<int> shown(count_);
    std::transform(buttons_.begin(), buttons_.begin() + count_, shown.begin(),
                   [](const ChoiceButton* button) { return button->choice().number; });
    return shown;
}

int ChoiceList::focusedIndex() const {
    const auto found = std::find(buttons_.begin(), buttons_.end(), window()->focusWidget());
    return found == buttons_.end() ? -1 : static_cast<int>(found - buttons_.begin());
}

std::optional<int> ChoiceList::focused() const {
    const int index = focusedIndex();
    return index < 0 ? std::nullopt : std::optional(buttons_[index]->choice().number);
}

void ChoiceList::focusNext() {
    ChoiceButton* const next = buttons_[(focusedIndex() + 1) % count_];
    next->setFocus();
    setHighlighted(next->choice().number);
}

int ChoiceList::rowHeight() const {
    return std::max(44, fontMetrics().lineSpacing() * 2);
}

QSize ChoiceList::minimumSizeHint() const {
    return {0, (3 * 44) + (2 * choiceGap)};
}

void ChoiceList::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void ChoiceList::arrange() {
    const int mostRows = std::max(1, (height() + choiceGap) / (44 + choiceGap));
    const int columns = std::max(1, (count_ + mostRows - 1) / mostRows);
    const int rows = std::max(1, (count_ + columns - 1) / columns);
    const int pitch = std::min((height() + choiceGap) / rows, rowHeight() + 2 + choiceGap);
    const int span = width() + choiceGap;
    for (int index = 0; index < count_; ++index) {
        const int column = index % columns;
        const int left = column * span / columns;
        buttons_[index]->setGeometry(left, index / columns * pitch,
                                     ((column + 1) * span / columns) - left - choiceGap,
                                     pitch - choiceGap);
    }
}

}  // namespace vimanam
