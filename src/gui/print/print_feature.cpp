#include "gui/print/print_feature.h"

#include <QLocale>
#include <QMenu>

#include "app/wording/names.h"
#include "gui/navigation/file_chooser.h"
#include "gui/print/position_picture.h"
#include "gui/print/print_dialog.h"

namespace vimanam {

PrintFeature::PrintFeature(Navigator& navigator, const Controller& controller,
                           const Settings& settings, const ClassBook& book, NoticeBar& notices)
    : Feature(navigator),
      controller_(controller),
      settings_(settings),
      book_(book),
      notices_(notices) {
    commands_.print = add({"printHandouts", tr("&Print or save as PDF…"), {Qt::CTRL | Qt::Key_P}},
                          this, &PrintFeature::showPrinting);
    commands_.pictures = addMenu("pictureMenu", tr("Save a p&icture of the board"));
    commands_.pictures->addActions(
        {add({"pngPosition", tr("As &PNG, for slides and documents…")}, this,
             &PrintFeature::savePng),
         add({"svgPosition", tr("As &SVG, sharp at any size…")}, this, &PrintFeature::saveSvg)});
}

void PrintFeature::refresh() {
    commands_.pictures->setEnabled(navigator().isPlaying());
}

void PrintFeature::showPrinting() {
    if (navigator().dialogs().isOnTop<PrintDialog>()) {
        return;
    }
    const ShellClass& inHand = book_.current();
    const bool inches = QLocale().measurementSystem() == QLocale::ImperialUSSystem;
    const Handout handout{
        .setup = controller_.hasGame() ? controller_.match().setup() : settings_.lastChoice().setup,
        .kind = navigator().current().showsClass() ? Handout::Kind::TallyPage
                                                   : Handout::Kind::BoardPage,
        .name = shownName(inHand.name),
        .shells = inHand.shells,
        .throwsAsked = inHand.throwsAsked,
        .paper = inches ? QPageSize::Letter : QPageSize::A4};
    navigator().dialogs().dismissAll();
    navigator().dialogs().open<PrintDialog>(navigator(), handout);
}

void PrintFeature::savePng() {
    saveBoardAs({tr("PNG pictures"), "png", {"svg"}});
}

void PrintFeature::saveSvg() {
    saveBoardAs({tr("SVG drawings"), "svg", {"png"}});
}

void PrintFeature::saveBoardAs(const FileKind& kind) {
    const ExportedPicture picture =
        positionPicture(controller_.match(), controller_.shown(), Look::of(navigator().window()));
    chooseFileToSave(navigator(), tr("Save a picture of the board"),
                     {kind, tr("Position"),
                      [picture](const QString& path) { return savePicture(path, picture); },
                      reportIn(notices_)});
}

}  // namespace vimanam
