#pragma once

#include <memory>
#include <vector>

#include "app/classroom/position_draft.h"
#include "gui/board/board_view.h"
#include "gui/classroom/board_page.h"

class QCheckBox;

namespace Ui {
class EditorPageForm;
}

namespace vimanam {

/// Sets up a position: drag a piece, click it and then its place, or pick both from lists.
class EditorPage : public BoardPage {
    Q_OBJECT

public:
    EditorPage(PositionDraft draft, QWidget* parent);
    ~EditorPage() override;

    /// Its rules are offered first, then the presets.
    void edit(PositionDraft draft);
    /// Shows a sentence until the next change.
    void remark(const QString& text);

signals:
    void saveWanted(const vimanam::Match& match);
    void questionWanted(const vimanam::Match& match);

private:
    void connectFields();
    void startAfresh(const RuleSet& rules);
    void fillFields();
    void click(const Hit& hit);
    void drop(Piece piece, const Hit& hit);
    void refresh();
    void refreshPlaces();
    [[nodiscard]] QString seatLabel(Seat seat) const;
    [[nodiscard]] QString placeLabel(Place place) const;
    [[nodiscard]] QString advice() const;

    std::unique_ptr<Ui::EditorPageForm> ui_;
    std::vector<QCheckBox*> gates_;
    PositionDraft draft_;
    std::vector<RuleSet> games_;
    /// The one that the lists are about.
    Piece piece_;
    bool inHand_ = false;
};

}  // namespace vimanam
