#include "gui/classroom/risk_panel.h"

#include <QAction>

#include <utility>

#include "gui/theme/look.h"
#include "ui_risk_panel.h"

namespace vimanam {

RiskPanel::RiskPanel(const Controller& controller, const Settings& settings, QAction* wholeTurn,
                     QWidget* parent)
    : QFrame(parent),
      controller_(controller),
      settings_(settings),
      ui_(std::make_unique<Ui::RiskPanelForm>()) {
    ui_->setupUi(this);

    hide();
    connect(&controller, &Controller::changed, this, &RiskPanel::follow);
    connect(&Look::of(this), &Look::changed, this, &RiskPanel::follow);
    connect(&settings, &Settings::changed, this, &RiskPanel::follow);
    for (const QPushButton* const button : {ui_->nextThrow, ui_->wholeTurn}) {
        connect(button, &QPushButton::clicked, this, [this, button, wholeTurn] {
            const bool isChange = (button == ui_->wholeTurn) != wholeTurn->isChecked();
            isChange ? wholeTurn->trigger() : follow();
        });
    }
}

RiskPanel::~RiskPanel() = default;

void RiskPanel::follow() {
    const Preferences& preferences = settings_.preferences();
    const Horizon horizon = preferences.riskOfWholeTurn ? Horizon::WholeTurn : Horizon::NextThrow;
    const bool isCounting = preferences.classroom && preferences.stepNumbers &&
                            !preferences.throwTable && controller_.hasGame() &&
                            controller_.match().moves().size() > 1;
    setVisible(preferences.risk || isCounting);
    ui_->report->setVisible(preferences.risk);
    if (controller_.hasGame()) {
        ui_->ways->setDice(controller_.match().rules().dice());
    }
    std::optional<Question> question;
    if (preferences.risk && controller_.hasGame()) {
        question = {controller_.match().sharedRules(), controller_.shownState(), horizon};
    }
    if (std::exchange(asked_, question) != question) {
        job_.cancel();
        lines_.clear();
        if (question && horizon == Horizon::NextThrow) {
            lines_ = risksIn(*question->rules, question->state, horizon);
        } else if (question) {
            job_.start(
                [asked = *question](const CancelFlag& cancelled) {
                    return risksIn(*asked.rules, asked.state, asked.horizon, &cancelled);
                },
                [this](std::vector<RiskLine> lines) {
                    lines_ = std::move(lines);
                    follow();
                });
        }
    }
    if (question) {
        list();
    }
    emit changed();
}

void RiskPanel::list() {
    const bool whole = settings_.preferences().riskOfWholeTurn;
    ui_->nextThrow->setChecked(!whole);
    ui_->wholeTurn->setChecked(whole);
    ui_->heading->setText(whole ? tr("Risk with extra throws") : tr("Risk from one throw"));
    ui_->scroll->setMinimumHeight(
        Look::of(this).scaled(settings_.preferences().largerText ? 72 : 82));

    QStringList rows;
    for (const RiskLine& line : lines_) {
        rows << riskText(controller_.match(), controller_.shownState().position, line);
    }
    if (job_.isRunning()) {
        rows << tr("Counting the ways…");
    } else if (rows.isEmpty()) {
        rows << (controller_.shownState().pending ? tr("No piece of this side is in danger.")
                                                  : tr("No piece is in danger."));
    }
    ui_->risks->setText(rows.join('\n'));
}

}  // namespace vimanam
