#pragma once

#include <QObject>

#include <optional>
#include <string>
#include <vector>

#include "app/classroom/card_box.h"
#include "app/classroom/challenger.h"
#include "app/storage/settings.h"
#include "core/error.h"
#include "gui/navigation/navigator.h"

namespace vimanam {

class SheetDialog;

/// Turns challenges on and off, reads the deck, and puts up each card that the game waits for.
class CardDealer : public QObject {
    Q_OBJECT

public:
    CardDealer(Navigator& navigator, Controller& controller, Settings& settings, CardBox box);

    [[nodiscard]] bool isOn() const { return challenger_.isOn(); }
    [[nodiscard]] bool hasOwnCards() const;
    void toggle();
    /// The list of cards, to read and change.
    void showCards();
    /// Each turns challenges on, and is remembered. The teacher's own cards are previewed first.
    void useStandardCards();
    void chooseOwnCards();
    void openCards(const QString& path);
    void pasteCards();

signals:
    /// isOn() may be different.
    void changed();

private:
    /// One or the other, or neither for the standard cards.
    struct Source {
        QString file;
        QString pasted;
    };

    [[nodiscard]] static QString deckText(const std::vector<Card>& cards);

    void remember(const Source& source, const std::string& marks);
    /// Nothing, after saying why and then `consequence`, if it cannot be read.
    [[nodiscard]] std::optional<Spreadsheet> read(const Source& source,
                                                  const QString& consequence) const;
    SheetDialog& preview(const Source& source, Spreadsheet sheet);
    /// The teacher's file is read afresh, so that edits to it count. It is previewed again only if
    /// the marks that they agreed to no longer settle it.
    void deal();
    /// With the cards that were written or skipped in the program.
    void start(const std::vector<Card>& deck);
    void explainBox(const InputError& error) const;
    /// A game on the floor brings its own say about cards, which ends with it.
    void followGame();
    void showCardIfDue();

    Navigator& navigator_;
    Controller& controller_;
    Settings& settings_;
    Challenger challenger_;
    CardBox box_;
    bool wasOnFloor_ = false;
};

}  // namespace vimanam
