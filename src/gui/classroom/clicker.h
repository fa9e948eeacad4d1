#pragma once

#include <functional>

#include "gui/navigation/navigator.h"

// A presenter's clicker has two buttons, which send Page Down and Page Up.
namespace vimanam {

/// They act while the focus is in the widget, and never repeat.
void bindClicker(QWidget* widget, const std::function<void()>& forward,
                 const std::function<void()>& back);

/// Forward does the next thing: it hurries, throws, or plays the marked choice. Back marks the
/// next choice or, with nothing to choose, looks one throw back.
void wireGameClicker(Navigator& shell);

}  // namespace vimanam
