#include "gui/classroom/risk_panel.h"

#include "gui/theme/look.h"
#include "ui_risk_panel.h"

namespace vimanam {

RiskPanel::RiskPanel(const Controller& controller, QWidget* parent)
    : QFrame(parent), controller_(controller), ui_(std::make_unique<Ui::RiskPanelForm>()) {
    ui_->setupUi(this);
    ui_->heading->setLines(1.6);
    hide();
    connect(&controller, &Controller::changed, this, &RiskPanel::follow);
    connect(&Look::of(this), &Look::changed, this, &RiskPanel::follow);
    connect(ui_->nextThrow, &QPushButton::clicked, this,
            [this] { setHorizon(Horizon::NextThrow); });
    connect(ui_->wholeTurn, &QPushButton::clicked, this,
            [this] { setHorizon(Horizon::WholeTurn); });
}

RiskPanel::~RiskPanel() = default;

void RiskPanel::setOn(bool on) {
    setVisible(on);
    follow();
}

void RiskPanel::setHorizon(Horizon horizon) {
    horizon_ = horizon;
    follow();
}

void RiskPanel::follow() {
    std::optional<Question> question;
    if (!isHidden() && controller_.hasGame()) {
        question = {controller_.match().sharedRules(), controller_.shownState(), horizon_};
    }
    if (std::exchange(asked_, question) != question) {
        job_.cancel();
        lines_.clear();
        if (question && horizon_ == Horizon::NextThrow) {
            lines_ = risksIn(*question->rules, question->state, horizon_);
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
    const bool whole = horizon_ == Horizon::WholeTurn;
    ui_->nextThrow->setChecked(!whole);
    ui_->wholeTurn->setChecked(whole);
    ui_->heading->setText(whole ? tr("Risk with extra throws") : tr("Risk from one throw"));
    ui_->scroll->setFixedHeight(Look::of(this).scaled(window()->height() < 700 ? 66 : 84));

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
