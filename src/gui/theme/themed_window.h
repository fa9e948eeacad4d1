#pragma once

#include <QMainWindow>

#include "gui/theme/look.h"

namespace vimanam {

/// A window with a Look, which every widget inside it finds by Look::of().
class ThemedWindow : public QMainWindow {
    Q_OBJECT

public:
    [[nodiscard]] const Look& look() const { return look_; }
    [[nodiscard]] Look& look() { return look_; }

private:
    Look look_{this};
};

}  // namespace vimanam
