#pragma once

#include <QString>

class QWidget;

namespace vimanam {

/// Makes the words the widget's accessible name, and has a screen reader say them if they are new.
/// Before Qt 6.8 that needs Linux, and the widget must hold the focus.
void announceAsName(QWidget& widget, const QString& words);

}  // namespace vimanam
