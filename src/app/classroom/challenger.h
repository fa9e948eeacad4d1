#pragma once

#include <QObject>

#include <cstdint>
#include <map>
#include <optional>
#include <vector>

#include "app/play/controller.h"
#include "classroom/cards.h"

namespace vimanam {

/// Holds the game before each move of a person, or as often as a game on the floor says, until a
/// card has been judged. A throw that cannot be used draws no card. After an undo the same throw
/// has the same card, or none if it was done.
class Challenger : public QObject {
    Q_OBJECT

public:
    explicit Challenger(Controller& controller);

    [[nodiscard]] bool isOn() const { return deck_.has_value(); }
    /// Throws InputError if there are no cards.
    void start(std::vector<Card> cards, std::uint64_t seed);
    void stop();

    /// The card that the game waits for, or null.
    [[nodiscard]] const Card* card() const;
    /// The move may be made if the challenge is done, and is forfeited if not.
    void judge(bool done);
    /// Puts the next card of the deck in its place.
    void swapCard();

signals:
    /// isOn() or card() may be different.
    void changed();

private:
    struct Draw {
        State state;
        Card card;
        bool done = false;
    };

    void follow();

    Controller& controller_;
    std::optional<Deck> deck_;
    /// By the number of actions before the move.
    std::map<int, Draw> draws_;
};

}  // namespace vimanam
