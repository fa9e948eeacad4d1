#include "app/wording/advice_words.h"

#include <algorithm>

#include "ai/contrast.h"
#include "app/wording/narrator.h"

namespace vimanam {
namespace {

class AdviceWords {
    Q_DECLARE_TR_FUNCTIONS(AdviceWords)

public:
    /// %1 is the better move and %2 the other, %3 and %4 are their chances, and %5 is a piece.
    static QString of(Merit merit, const Phrasebook& book) {
        switch (merit) {
        case Merit::Wins:
            return tr("%1 wins the game, and %2 does not.");
        case Merit::Captures:
            return book.capturesReason;
        case Merit::OpensGate:
            return tr("%1 opens the gate.");
        case Merit::SetsBack:
            return tr("%1 sets the other side back further than %2 does.");
        case Merit::Enters:
            return tr("%1 brings a new %5 in, and %2 does not.");
        case Merit::Safer:
            return book.riskReason;
        case Merit::Threatens:
            return book.threatReason;
        case Merit::GuardsLeader:
            return tr("%1 risks less, since %2 leaves a %5 in danger that has come further.");
        case Merit::KeepsMoving:
            return tr("%1 keeps more moves open: %3 of next throws would be lost, not %4.");
        case Merit::StaysBehind:
            return tr("%1 stays behind an opponent, to hunt it, but %2 gives up a target.");
        case Merit::HoldsBack:
            return tr("%1 holds the front %5 back, but %2 runs it towards a shut gate.");
        case Merit::BearsOff:
            return tr("%1 takes a %5 to the finish, and %2 does not.");
        case Merit::GoesFurther:
            return tr("%1 gains more squares than %2 does.");
        case Merit::KeepsInPlay:
            return tr("%1 keeps more pieces to choose from, since %2 takes a %5 out of play.");
        case Merit::Shelters:
            return tr("%1 leaves fewer pieces out in the open than %2 does.");
        }
        return {};
    }

    /// `names` are those of the better move, to begin a sentence, and of the other, inside one.
    /// An opened gate belongs with its capture, so it is told even past the `most` reasons.
    static QString reasons(const Match& match, int index, Move better, Move other,
                           const QStringList& names, int most) {
        const State& state = match.stateAt(index);
        const Narrator narrator(match);
        QStringList parts;
        for (const Difference& difference :
             contrast(match.rules(), {state.position, state.pending.value()}, better, other)) {
            if (parts.size() >= most && difference.merit != Merit::OpensGate) {
                break;
            }
            // It mostly follows a lower risk, and would only say the same again.
            if (difference.merit == Merit::GuardsLeader && !parts.isEmpty()) {
                continue;
            }
            parts << filled(
                of(difference.merit, narrator.book()),
                names + QStringList{percentText(difference.better), percentText(difference.other),
                                    narrator.pieceName(better.piece())});
        }
        return parts.isEmpty()
                   ? tr("There is no simple reason. The computer sees it by looking ahead.")
                   : sentences(parts);
    }
};

}  // namespace

int moveNumber(const Match& match, int index, Move move) {
    const State& state = match.stateAt(index);
    const MoveList moves = match.rules().moves(state.position, state.pending.value());
    return static_cast<int>(std::find(moves.begin(), moves.end(), move) - moves.begin()) + 1;
}

QString contrastText(const Match& match, int index, Move better, Move other, int most) {
    return AdviceWords::reasons(match, index, better, other,
                                {AdviceWords::tr("Move %1").arg(moveNumber(match, index, better)),
                                 AdviceWords::tr("move %1").arg(moveNumber(match, index, other))},
                                most);
}

QString hintText(const Match& match, int index, const std::vector<Advice>& ranking, Move move,
                 int most) {
    const Move best = ranking.front().move;
    if (ranking.size() == 1) {
        return AdviceWords::tr("This is the only move.");
    }
    const Move other = move == best ? ranking[1].move : move;
    const QStringList numbers{QString::number(moveNumber(match, index, best)),
                              QString::number(moveNumber(match, index, other)),
                              percentText(ranking.front().winChance)};
    if (lossOf(ranking, other) < closeThreshold) {
        return filled(AdviceWords::tr("Moves %1 and %2 are too close to matter."), numbers);
    }
    return sentences(
        {filled(move == best ? AdviceWords::tr("Move %1 is best. Its chance to win is %3.")
                             : AdviceWords::tr("Move %1 is better than move %2."),
                numbers),
         contrastText(match, index, best, other, most)});
}

QString coachText(const Match& match, int index, const Advice& best, const Advice& played) {
    return sentences(
        {filled(AdviceWords::tr("Your chance to win is now %1. Another move would make it %2."),
                {percentText(played.winChance), percentText(best.winChance)}),
         AdviceWords::reasons(match, index, best.move, played.move,
                              {AdviceWords::tr("That move"), AdviceWords::tr("yours")}, 1)});
}

}  // namespace vimanam
