#pragma once

#include <QWidget>

#include "app/storage/settings.h"
#include "gui/dialogs/dialog.h"

namespace vimanam {

/// A button for each language, in its own script.
class LanguageDialog : public Dialog {
    Q_OBJECT

public:
    LanguageDialog(Settings& settings, QWidget* parent);

    [[nodiscard]] bool isAside() const override { return true; }
};

}  // namespace vimanam
