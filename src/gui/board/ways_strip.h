#pragma once

#include <QFont>
#include <QPaintEvent>
#include <QPainter>
#include <QRectF>
#include <QSize>
#include <QStringList>
#include <QWidget>

#include <array>

#include "core/dice.h"
#include "gui/board/throw_strip.h"
#include "gui/theme/theme.h"

namespace vimanam {

/// Two rows: a heading and then each throw, over a heading and then the ways in which each comes.
/// Bent shells have percentages instead, since their ways are not equally likely.
[[nodiscard]] std::array<QStringList, 2> waysTable(const Dice& dice);

void paintWaysTable(QPainter& painter, const QRectF& area, const std::array<QStringList, 2>& table,
                    const Theme& theme, const QFont& font);

/// Keeps that table in view while a class works out a risk.
class WaysStrip : public QWidget {
    Q_OBJECT

public:
    explicit WaysStrip(QWidget* parent = nullptr);

    void setDice(const Dice& dice);
    [[nodiscard]] QSize sizeHint() const override;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    std::array<QStringList, 2> table_;
};

}  // namespace vimanam
