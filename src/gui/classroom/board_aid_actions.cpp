// Letters, step numbers and risk on the game's own board.

#include "app/wording/sentences.h"
#include "gui/classroom/board_marks.h"
#include "gui/classroom/classroom_feature.h"
#include "gui/classroom/risk_panel.h"
#include "gui/navigation/feature.h"
#include "ui_main_window.h"

namespace vimanam {
namespace {

BoardMarks marksAskedFor(const Ui::MainWindowForm& form, const Controller& controller,
                         const RiskPanel& risks) {
    const State& state = controller.shownState();
    const Position& position = state.position;
    BoardMarks marks{.letters = form.squareLetters->isChecked(), .tagged = position};
    if (state.pending) {
        const MoveList moves = controller.match().rules().moves(position, *state.pending);
        marks.moves.assign(moves.begin(), moves.end());
    }
    if (form.stepNumbers->isChecked()) {
        marks.steps = position.isOver() ? 0 : position.mover();
    }
    for (const RiskLine& line : risks.lines()) {
        if (!line.move) {
            marks.tags.push_back({line.piece, percentText(line.risk.chance.value())});
        }
    }
    return marks;
}

}  // namespace

void wireBoardAids(const Ui::MainWindowForm& form, Navigator& shell) {
    const Controller& controller = shell.model().controller();
    auto* const risks = new RiskPanel(controller, &shell.gamePage());
    shell.gamePage().addBelowBoard(risks);

    const auto mark = [&form, &shell, &controller, risks] {
        form.wholeTurn->setChecked(risks->horizon() == Horizon::WholeTurn);
        if (controller.hasGame()) {
            shell.gamePage().board().setLayers(layersFor(marksAskedFor(form, controller, *risks)));
        }
    };
    QObject::connect(risks, &RiskPanel::changed, &shell, mark);
    QObject::connect(form.stepNumbers, &QAction::toggled, &shell, mark);
    QObject::connect(form.squareLetters, &QAction::toggled, &shell, mark);
    QObject::connect(form.showRisk, &QAction::toggled, risks, &RiskPanel::setOn);
    QObject::connect(form.wholeTurn, &QAction::triggered, risks, [&form, risks](bool whole) {
        risks->setHorizon(whole ? Horizon::WholeTurn : Horizon::NextThrow);
        form.showRisk->setChecked(true);
    });
    keepUpdated(shell, [&form, &shell, &controller] {
        for (QAction* const action : {form.stepNumbers, form.showRisk, form.wholeTurn}) {
            action->setEnabled(shell.isPlaying());
        }
        form.squareLetters->setEnabled(shell.isPlaying() &&
                                       hasLetters(controller.match().rules().board()));
    });
}

}  // namespace vimanam
