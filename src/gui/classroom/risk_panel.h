#pragma once

#include <QFrame>

#include <memory>
#include <optional>
#include <vector>

#include "app/classroom/risk_report.h"
#include "app/play/background_job.h"
#include "app/play/controller.h"
#include "app/storage/settings.h"

namespace Ui {
class RiskPanelForm;
}

namespace vimanam {

/// Lists the risks in the state that is shown, under the ways of each throw. It works only while
/// the preferences ask for it. With step numbers and a choice to make, a class sees the ways alone.
class RiskPanel : public QFrame {
    Q_OBJECT

public:
    /// Its two buttons trigger `wholeTurn`.
    RiskPanel(const Controller& controller, const Settings& settings, QAction* wholeTurn,
              QWidget* parent);
    ~RiskPanel() override;

    /// Always of the state that is shown, so empty while they are being worked out.
    [[nodiscard]] const std::vector<RiskLine>& lines() const { return lines_; }

signals:
    void changed();

private:
    struct Question {
        std::shared_ptr<const Rules> rules;
        State state;
        Horizon horizon = Horizon::NextThrow;

        bool operator==(const Question&) const = default;
    };

    void follow();
    void list();

    const Controller& controller_;
    const Settings& settings_;
    std::unique_ptr<Ui::RiskPanelForm> ui_;
    std::optional<Question> asked_;
    std::vector<RiskLine> lines_;
    BackgroundJob job_;
};

}  // namespace vimanam
