#pragma once

#include <memory>
#include <vector>

#include "classroom/prepared.h"
#include "gui/classroom/board_page.h"

namespace Ui {
class PositionsPageForm;
}

namespace vimanam {

/// The prepared positions, one at a time, each with its answer hidden until it is asked for.
class PositionsPage : public BoardPage {
    Q_OBJECT

public:
    explicit PositionsPage(QWidget* parent);
    ~PositionsPage() override;

protected:
    /// The next class must not find the answer showing.
    void hideEvent(QHideEvent* event) override;

private:
    /// The clicker's buttons. Each position takes two steps: its question, and then its answer.
    void stepForward();
    void stepBack();
    void turnBy(int positions);
    void turnTo(int index);
    [[nodiscard]] bool isAnswerShown() const;
    void setAnswerShown(bool shown);

    std::unique_ptr<Ui::PositionsPageForm> ui_;
    std::vector<PreparedPosition> positions_;
};

}  // namespace vimanam
