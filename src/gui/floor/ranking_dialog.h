#pragma once

#include <QWidget>

#include "core/match.h"
#include "gui/dialogs/dialog.h"

namespace vimanam {

/// How far each team has come, when the time is up.
class RankingDialog : public Dialog {
    Q_OBJECT

public:
    RankingDialog(const Match& match, QWidget* parent);

signals:
    void moreTimeWanted(int minutes);
    void finished();

protected:
    void accept() override { emit finished(); }
};

}  // namespace vimanam
