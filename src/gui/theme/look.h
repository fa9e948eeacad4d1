#pragma once

#include <QFont>
#include <QObject>

#include "gui/theme/sprites.h"
#include "gui/theme/theme.h"

namespace vimanam {

/// A window's theme, text size and sprites. Every widget inside finds it, as it would a palette.
class Look : public QObject {
    Q_OBJECT

public:
    explicit Look(QWidget* window);

    /// The widget must already be inside a ThemedWindow.
    [[nodiscard]] static const Look& of(const QWidget* widget);

    [[nodiscard]] const Theme& theme() const { return theme_; }
    [[nodiscard]] const Sprites& sprites() const { return sprites_; }
    /// A length that grows with the text.
    [[nodiscard]] int scaled(double pixels) const { return qRound(pixels * textScale_); }
    [[nodiscard]] QFont font(double pixels, QFont::Weight weight = QFont::Normal) const;

    /// The pixels below which no text should be set. For a class it is the usual size of text,
    /// which is 20 at 1024×768; otherwise it is 0.
    [[nodiscard]] int smallestText() const { return forClass_ ? scaled(15) : 0; }

    /// Restyles every widget, whatever the desktop's own theme is.
    void apply(ThemeName name, double textScale, bool forClass = false);

signals:
    void changed();

private:
    [[nodiscard]] QString styleSheet() const;
    [[nodiscard]] QPalette palette() const;

    QWidget& window_;
    Theme theme_;
    double textScale_ = 0;
    bool forClass_ = false;
    Sprites sprites_;
};

[[nodiscard]] QFont sansFont(double pixels, QFont::Weight weight = QFont::Normal);
[[nodiscard]] QFont serifFont(double pixels);

}  // namespace vimanam
