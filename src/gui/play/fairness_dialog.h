#pragma once

#include "core/match.h"
#include "gui/dialogs/dialog.h"

namespace vimanam {

/// Each seat's throws in the first `actions` of a match, against what chance predicts.
class FairnessDialog : public Dialog {
    Q_OBJECT

public:
    FairnessDialog(const Match& match, int actions, QWidget* parent);
};

}  // namespace vimanam
