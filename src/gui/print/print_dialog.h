#pragma once

#include <memory>
#include <vector>

#include "gui/dialogs/dialog.h"
#include "gui/navigation/navigator.h"
#include "gui/print/handout.h"

namespace Ui {
class PrintDialogForm;
}

namespace vimanam {

/// Chooses a handout beside its preview, and prints it or saves it as a PDF. It stays open, so
/// that one visit can make all that a lesson needs.
class PrintDialog : public Dialog {
    Q_OBJECT

public:
    PrintDialog(Navigator& navigator, Handout handout, QWidget* parent);
    ~PrintDialog() override;

    [[nodiscard]] const Handout& handout() const { return handout_; }

protected:
    /// Saves the PDF.
    void accept() override;

private:
    void listGames();
    void chooseRules(const RuleSet& rules);
    void showHouseRules();
    void print();
    void refresh();

    Navigator& navigator_;
    std::unique_ptr<Ui::PrintDialogForm> ui_;
    Handout handout_;
    /// One for each item of the list of games.
    std::vector<RuleSet> offered_;
};

}  // namespace vimanam
