#include "gui/print/print_feature.h"

#include <QMenu>

#include <utility>
#include <vector>

#include "app/app_model.h"
#include "app/classroom/floor_game.h"
#include "app/classroom/position_shelf.h"
#include "app/wording/names.h"
#include "classroom/prepared.h"
#include "core/error.h"
#include "core/setup.h"
#include "gui/board/board_view.h"
#include "gui/material/teaching_material.h"
#include "gui/navigation/file_chooser.h"
#include "gui/print/print_dialog.h"

namespace vimanam {

PrintFeature::PrintFeature(Navigator& navigator, AppModel& model, NoticeBar& notices)
    : Feature(navigator), model_(model), notices_(notices) {
    commands_.print = add({"printHandouts", tr("&Print or save as PDF…"), {Qt::CTRL | Qt::Key_P}},
                          this, &PrintFeature::showPrinting);
    commands_.pictures = addMenu("pictureMenu", tr("Save a p&icture of the board"));
    commands_.pictures->addActions(
        {add({"pngPosition", tr("As &PNG, for slides and documents…")}, this,
             &PrintFeature::savePng),
         add({"svgPosition", tr("As &SVG, sharp at any size…")}, this, &PrintFeature::saveSvg)});
}

void PrintFeature::refresh() {
    commands_.pictures->setEnabled(navigator().isAtGame()
                                       ? navigator().isPlaying()
                                       : navigator().current().boardInSight() != nullptr);
}

Handout PrintFeature::usualHandout() {
    model_.classBook().takeUpToday();
    const Controller& controller = model_.controller();
    Handout handout = handoutFor(
        model_.classBook().current(),
        controller.hasGame() ? controller.match().setup() : model_.settings().lastChoice().setup);
    const std::vector<PreparedPosition> positions = preparedPositions();
    handout.positions.assign(positions.begin(), positions.begin() + 2);
    return handout;
}

void PrintFeature::offer(Handout handout) {
    handout.cards = deckInUse(model_.preferences());
    try {
        handout.cards = model_.cardBox().read().appliedTo(handout.cards);
    } catch (const InputError&) {
        // The list of cards says why, and the preview shows that none is printed.
        handout.cards.clear();
    }
    std::vector<PreparedPosition> positions;
    for (ShelvedPosition& each : allPositions(model_.positionShelf()).positions) {
        positions.push_back(std::move(each.position));
    }
    navigator().dialogs().open<PrintDialog>(navigator(), std::move(handout), std::move(positions));
}

void PrintFeature::showPrinting() {
    if (navigator().dialogs().isOnTop<PrintDialog>()) {
        return;
    }
    Handout handout = usualHandout();
    if (navigator().current().showsClass() || navigator().current().isLed()) {
        makePack(handout, lessonPlans().front());
    } else if (handout.setup.floor && navigator().isAtGame()) {
        handout.kind = Handout::Kind::FloorPack;
    }
    navigator().dialogs().dismissAll();
    offer(std::move(handout));
}

void PrintFeature::offerPack(const LessonPlan& plan) {
    Handout handout = usualHandout();
    makePack(handout, plan);
    offer(std::move(handout));
}

void PrintFeature::offerWorksheets(const PreparedPosition& ticked) {
    Handout handout = usualHandout();
    handout.kind = Handout::Kind::Worksheets;
    handout.positions = {ticked};
    offer(std::move(handout));
}

void PrintFeature::offerFloorPack(int teams) {
    Handout handout = usualHandout();
    handout.kind = Handout::Kind::FloorPack;
    handout.setup = Setup(floorRules(teams));
    handout.setup.floor.emplace();
    offer(std::move(handout));
}

void PrintFeature::savePng() {
    saveBoardAs({tr("PNG pictures"), "png", {"svg"}});
}

void PrintFeature::saveSvg() {
    saveBoardAs({tr("SVG drawings"), "svg", {"png"}});
}

void PrintFeature::saveBoardAs(const FileKind& kind) {
    const ExportedPicture picture = navigator().current().boardInSight()->picture();
    const auto tell = [this](const QString& news) {
        navigator().showMessage(tr("The picture is saved"), news);
    };
    chooseFileToSave(navigator(), tr("Save a picture of the board"),
                     {kind, tr("Position"),
                      [picture](const QString& path) { return savePicture(path, picture); },
                      navigator().isAtGame() ? reportIn(notices_) : tell});
}

}  // namespace vimanam
