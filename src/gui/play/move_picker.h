#pragma once

#include <QObject>

#include <optional>
#include <vector>

#include "app/play/advisor.h"
#include "app/play/controller.h"
#include "gui/board/hit.h"

namespace vimanam {

/// Turns pointing, clicking and dropping on the board into a move, or into the reason for none.
class MovePicker : public QObject {
    Q_OBJECT

public:
    MovePicker(const Controller& controller, const Advisor& advisor);

    void point(const Hit& hit);
    void click(const Hit& hit);
    void drop(Piece piece, const Hit& hit);
    /// For someone who tries to throw when a move is due.
    void remindToMove();

    /// An index into the moves on offer.
    [[nodiscard]] std::optional<int> highlighted() const { return highlighted_; }
    void highlight(std::optional<int> move);
    /// The answer to the last click that played nothing.
    [[nodiscard]] const QString& remark() const { return remark_; }

signals:
    void changed();
    void picked(vimanam::Move move);
    /// The piece is already at its landing square.
    void carried(vimanam::Move move);

private:
    [[nodiscard]] bool isChoosing() const;
    [[nodiscard]] std::vector<int> movesOf(Piece piece) const;
    [[nodiscard]] std::vector<int> movesTo(const Hit& hit) const;
    [[nodiscard]] QString whyNot(int piece, std::optional<SquareId> square) const;
    void say(const QString& remark);

    const Controller& controller_;
    std::optional<int> highlighted_;
    QString remark_;
};

}  // namespace vimanam
