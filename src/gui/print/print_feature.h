#pragma once

#include "classroom/lesson_plan.h"
#include "gui/navigation/feature.h"
#include "gui/print/handout.h"

namespace vimanam {

class AppModel;
class NoticeBar;
struct FileKind;

/// Handouts to print or to save as PDFs, and pictures of the board.
class PrintFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* print;
        QMenu* pictures;
    };

    /// A saved picture of the game is reported among the notices.
    PrintFeature(Navigator& navigator, AppModel& model, NoticeBar& notices);

    [[nodiscard]] const Commands& commands() const { return commands_; }

    /// Each opens the dialog at that handout.
    void offerPack(const LessonPlan& plan);
    void offerWorksheets(const PreparedPosition& ticked);
    void offerFloorPack(int teams);

protected:
    void refresh() override;

private:
    /// It begins from what is in sight, and the class in hand.
    void showPrinting();
    [[nodiscard]] Handout usualHandout();
    void offer(Handout handout);
    void savePng();
    void saveSvg();
    void saveBoardAs(const FileKind& kind);

    AppModel& model_;
    NoticeBar& notices_;
    Commands commands_{};
};

}  // namespace vimanam
