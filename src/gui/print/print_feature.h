#pragma once

#include "app/lab/class_book.h"
#include "gui/navigation/feature.h"

namespace vimanam {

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

    /// A saved picture is reported among the notices.
    PrintFeature(Navigator& navigator, const Controller& controller, const Settings& settings,
                 const ClassBook& book, NoticeBar& notices);

    [[nodiscard]] const Commands& commands() const { return commands_; }

protected:
    void refresh() override;

private:
    /// It begins from the game and the class in hand.
    void showPrinting();
    void savePng();
    void saveSvg();
    void saveBoardAs(const FileKind& kind);

    const Controller& controller_;
    const Settings& settings_;
    const ClassBook& book_;
    NoticeBar& notices_;
    Commands commands_{};
};

}  // namespace vimanam
