#pragma once

#include "core/game.h"
#include "gui/dialogs/dialog.h"

namespace vimanam {

/// The house rules and the number of players of a game that is to be printed.
class PaperRulesDialog : public Dialog {
    Q_OBJECT

public:
    PaperRulesDialog(RuleSet rules, QWidget* parent);

signals:
    void chosen(const vimanam::RuleSet& rules);

protected:
    void accept() override;

private:
    RuleSet rules_;
};

}  // namespace vimanam
