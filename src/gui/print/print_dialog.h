#pragma once

#include <memory>
#include <vector>

#include "classroom/lesson_plan.h"
#include "classroom/prepared.h"
#include "core/setup.h"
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
    /// Of the `positions` on offer for worksheets, those with the titles of the handout's are
    /// ticked.
    PrintDialog(Navigator& navigator, Handout handout, std::vector<PreparedPosition> positions,
                QWidget* parent);
    ~PrintDialog() override;

    [[nodiscard]] const Handout& handout() const { return handout_; }

protected:
    /// Saves the PDF.
    void accept() override;

private:
    void listKinds();
    void listGames();
    void chooseRules(const RuleSet& rules);
    void showHouseRules();
    void print();
    void readFields();
    void refresh();
    void turnTo(int page);

    Navigator& navigator_;
    std::unique_ptr<Ui::PrintDialogForm> ui_;
    Handout handout_;
    /// For the board and the rules, which keep it while a pack with rules of its own is chosen.
    Setup chosen_;
    std::vector<PreparedPosition> positions_;
    std::vector<LessonPlan> plans_;
    /// One for each item of the list of games.
    std::vector<RuleSet> offered_;
    int page_ = 0;
    int pages_ = 1;
};

}  // namespace vimanam
