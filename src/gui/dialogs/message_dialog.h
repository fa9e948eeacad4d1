#pragma once

#include <functional>

#include "gui/dialogs/dialog.h"

namespace vimanam {

/// Tells people something or, with an action, asks before doing it. Its text is plain.
class MessageDialog : public Dialog {
    Q_OBJECT

public:
    struct Content {
        QString title;
        QString text;
        QString actionText;
        std::function<void()> action;
    };

    MessageDialog(Content content, QWidget* parent);

protected:
    void accept() override;

private:
    std::function<void()> action_;
};

}  // namespace vimanam
