#pragma once

#include <QString>

#include <memory>
#include <optional>
#include <vector>

#include "app/classroom/position_shelf.h"
#include "core/game.h"
#include "gui/classroom/board_page.h"
class QMenu;

namespace Ui {
class PositionsPageForm;
}

namespace vimanam {

/// The prepared positions, one at a time, each with its answer hidden until it is asked for.
class PositionsPage : public BoardPage {
    Q_OBJECT

public:
    /// The menu is for its More button.
    PositionsPage(QMenu* more, QWidget* parent);
    ~PositionsPage() override;

    /// There must be one at least. It stays at the same place in the list, if it can.
    void setPositions(std::vector<ShelvedPosition> positions);
    void turnTo(int index);
    /// To the teacher's own position in that file.
    void turnTo(const QString& path);
    [[nodiscard]] const ShelvedPosition& shown() const;

    [[nodiscard]] std::optional<RuleSet> rulesInSight() const override {
        return shown().position.match.setup().rules;
    }

protected:
    /// The next class must not find the answer showing.
    void hideEvent(QHideEvent* event) override;
    void followLead() override;
    [[nodiscard]] int narrowestPanel() const override { return 300; }

private:
    /// The clicker's buttons. Each position takes two steps: its question, and then its answer.
    void stepForward();
    void stepBack();
    void turnBy(int positions);
    void setAnswerShown(bool isShown);

    std::unique_ptr<Ui::PositionsPageForm> ui_;
    std::vector<ShelvedPosition> positions_;
};

}  // namespace vimanam
