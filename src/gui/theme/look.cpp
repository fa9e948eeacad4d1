#include "gui/theme/look.h"

#include <QApplication>
#include <QRegularExpression>
#include <QWidget>

#include <stdexcept>

#include "app/storage/files.h"
#include "gui/theme/style_upkeep.h"
#include "gui/theme/themed_window.h"

namespace vimanam {

Look::Look(QWidget* window) : window_(*window) {
    new StyleUpkeep(window);
}

const Look& Look::of(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto* const window = qobject_cast<const ThemedWindow*>(widget)) {
            return window->look();
        }
    }
    throw std::logic_error("the widget is not inside a ThemedWindow");
}

QFont Look::font(double pixels, QFont::Weight weight) const {
    return sansFont(std::max<double>(pixels * textScale_, smallestText()), weight);
}

void Look::apply(ThemeName name, double textScale, bool forClass) {
    if (name == theme_.name && textScale == textScale_ && forClass == forClass_) {
        return;
    }
    theme_ = Theme::named(name);
    textScale_ = textScale;
    forClass_ = forClass;
    QApplication::setFont(font(15));
    QApplication::setPalette(palette());
    window_.setStyleSheet(styleSheet());
    emit changed();
}

QString Look::styleSheet() const {
    const QString source = embeddedText(":/themes/window.qss");
    const QMap<QString, QColor> colours = theme_.widgetColours();
    QString sheet;
    qsizetype copied = 0;
    for (auto tokens = QRegularExpression(R"(@(\w+)|(\d+)tx)").globalMatch(source);
         tokens.hasNext();) {
        const QRegularExpressionMatch token = tokens.next();
        sheet += source.mid(copied, token.capturedStart() - copied);
        const int least = sheet.endsWith("font-size: ") ? smallestText() : 0;
        sheet += token.captured(1).isEmpty()
                     ? QString::number(std::max(least, scaled(token.captured(2).toInt()))) + "px"
                     : colours[token.captured(1)].name();
        copied = token.capturedEnd();
    }
    return sheet + source.mid(copied);
}

QPalette Look::palette() const {
    QPalette colours(theme_.card, theme_.panel);
    for (const auto role :
         {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        colours.setColor(role, theme_.ink);
    }
    colours.setColor(QPalette::Base, theme_.card);
    colours.setColor(QPalette::AlternateBase, theme_.quiet);
    colours.setColor(QPalette::ToolTipBase, theme_.card);
    colours.setColor(QPalette::PlaceholderText, theme_.mutedInk);
    colours.setColor(QPalette::Highlight, theme_.accent);
    colours.setColor(QPalette::HighlightedText, theme_.onAccent);
    colours.setColor(QPalette::Link, theme_.accentInk);
    return colours;
}

QFont sansFont(double pixels, QFont::Weight weight) {
    QFont font("Noto Sans");
    font.setStyleHint(QFont::SansSerif);
    font.setPixelSize(std::max(1, qRound(pixels)));
    font.setWeight(weight);
    return font;
}

QFont serifFont(double pixels) {
    QFont font = sansFont(pixels, QFont::Bold);
    font.setFamily("Noto Serif");
    font.setStyleHint(QFont::Serif);
    return font;
}

}  // namespace vimanam
