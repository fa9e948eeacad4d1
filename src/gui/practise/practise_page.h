#pragma once

#include <memory>
#include <optional>

#include "app/app_model.h"
#include "app/learn/practice.h"
#include "gui/board/presenter.h"
#include "gui/navigation/page.h"

namespace Ui {
class PractisePageForm;
}

namespace vimanam {

class Command;
struct Hit;

/// An exercise on the real board. The pieces stay put after the answer, so that the reason can
/// speak of the moves by their numbers.
class PractisePage : public Page {
    Q_OBJECT

public:
    PractisePage(AppModel& model, QWidget* parent);
    ~PractisePage() override;

    [[nodiscard]] Practice& practice() { return practice_; }
    [[nodiscard]] std::optional<RuleSet> rulesInSight() const override;

signals:
    void left();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fit();
    void refresh();
    void showQuestion();
    void showVerdict(const Practice::Verdict& verdict);
    void showMoves();
    /// Shows the path of a move, by its number, or else that of the answer once it is known.
    void light(std::optional<int> number);
    void beginTopic(int row);
    void pick(int number);
    void pickOnBoard(const Hit& hit, std::optional<Piece> carried);
    void goOn();

    Practice practice_;
    Presenter presenter_;
    std::unique_ptr<Ui::PractisePageForm> ui_;
    Command* goOn_;
};

}  // namespace vimanam
