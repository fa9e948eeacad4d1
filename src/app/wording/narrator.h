#pragma once

#include <QCoreApplication>
#include <QString>

#include "app/wording/phrasebook.h"
#include "app/wording/sentences.h"
#include "core/match.h"

namespace vimanam {

/// Puts a match into its game's own words. An index counts the match's actions. It is cheap to
/// make, and must not outlive the match.
class Narrator {
    Q_DECLARE_TR_FUNCTIONS(Narrator)

public:
    explicit Narrator(const Match& match);

    [[nodiscard]] const Phrasebook& book() const { return book_; }
    [[nodiscard]] QString name(Seat seat) const;
    [[nodiscard]] QString everyone() const;
    [[nodiscard]] QString pieceName(int piece) const;

    /// For a move on offer in a state with a pending throw. No two moves get the same offer.
    [[nodiscard]] Phrasebook::MoveWords moveWords(const State& state, Move move) const;
    [[nodiscard]] QString movePrompt(const State& state) const;
    [[nodiscard]] QString refusal(Refusal reason, int piece) const;
    [[nodiscard]] QString notYours(Piece piece) const;

    /// Who threw what, for an action that is a throw.
    [[nodiscard]] QString throwReport(int index) const;
    /// What an action did, if it moved a piece, with whose pieces it captured.
    [[nodiscard]] QString moveReport(int index) const;
    /// A few words on what became of a throw.
    [[nodiscard]] QString logEntry(int index) const;
    /// What needs explaining after an action: a pass, a gate, another throw. Often nothing.
    [[nodiscard]] QString explanation(int index) const;
    /// Dangers that the mover should know of.
    [[nodiscard]] QString warnings(const Position& position) const;

    /// A seat's progress in a few words, or in fewer if `brief`.
    [[nodiscard]] QString status(int index, Seat seat, bool brief) const;
    /// Who won, for a state that is over.
    [[nodiscard]] QString result(int index) const;
    /// How the contest stands at the cursor. Nothing for a single game.
    [[nodiscard]] QString contestScore() const;
    /// The result at the cursor, or how far the game has got.
    [[nodiscard]] QString progress() const;

private:
    /// Those for its kind of move, which other moves may share.
    [[nodiscard]] Phrasebook::MoveWords kindWords(const State& state, Move move) const;
    /// Which of the mover's like pieces stands there, as in "front".
    [[nodiscard]] static QString rankInLine(const Position& position, Place place);
    /// Why none of the mover's pieces can use the pending throw, leading piece first.
    [[nodiscard]] std::vector<Phrasebook::RefusalWords> passReasons(const State& state) const;

    const Match& match_;
    Phrasebook book_;
};

}  // namespace vimanam
