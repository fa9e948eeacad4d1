#pragma once

#include <QString>
#include <QWidget>

#include <memory>
#include <optional>

#include "classroom/lesson_plan.h"
#include "core/game.h"
#include "gui/navigation/page.h"
namespace Ui {
class SlidePageForm;
}

namespace vimanam {

/// One slide of a lesson, which must lead it.
class SlidePage : public Page {
    Q_OBJECT

public:
    explicit SlidePage(QWidget* parent);
    ~SlidePage() override;

    void present(const QString& title, const Slide& slide, const RuleSet& rules);
    /// On a slide with the clock.
    void showSecondsLeft(int seconds);

    [[nodiscard]] bool showsClass() const override { return true; }
    [[nodiscard]] std::optional<RuleSet> rulesInSight() const override { return rules_; }

signals:
    void left();

private:
    void stepForward();
    void stepBack();

    std::unique_ptr<Ui::SlidePageForm> ui_;
    std::optional<RuleSet> rules_;
    bool hasClock_ = false;
};

}  // namespace vimanam
