#include <QCoreApplication>

#include <functional>
#include <vector>

#include "app/wording/coil/words.h"
#include "app/wording/sentences.h"
#include "games/coil/scoring.h"

namespace vimanam::games::coil {
namespace {

class CoilWords {
    Q_DECLARE_TR_FUNCTIONS(CoilWords)

public:
    static void addChoices(Phrasebook& book) {
        book.title = tr("Kundalini’s Coil");
        book.presets = {
            {"coil-race", {tr("Coil Race"), tr("Race animals to the head and back. Start here.")}},
            {"coil-short",
             {tr("Short Coil"), tr("A lion hunt. Few animals have time to get out.")}},
            {"coil", {tr("Long Coil"), tr("A long serpent and a fast sun, as it was invented.")}}};
        book.houseRules = {{"seats", {tr("Number of players")}},
                           {"length", {tr("Squares on the serpent (up to 50 with a slow sun)")}},
                           {"pyramids", {tr("Pyramid dice")}},
                           {"sun",
                            {tr("The sun moves"),
                             {tr("After every turn"), tr("After every round"),
                              tr("Slowly, every second round")}}}};
    }

    static void addMoves(Phrasebook& book) {
        book.pieces = {tr("lion"), tr("hippo"),  tr("boar"), tr("horse"),
                       tr("dog"),  tr("turkey"), tr("rat")};
        book.moves = {
            {MoveKind::Pass, {tr("Leave the lion where it is"), tr("Pass"), tr("Passes.")}},
            {MoveKind::Capture,
             {tr("Take with the %2 on square %3"), tr("Take"), tr("The %2 takes its prey!")}},
            {MoveKind::BearOff,
             {tr("Bring the %2 out for a point"), tr("Out"), tr("The %2 is out.")}},
            {MoveKind::Enter,
             {tr("Start the %2 on square %3"), QString("%2"), tr("The %2 starts.")}},
            {MoveKind::ReachTurn,
             {tr("Move the %2 to the head"), tr("Head"), tr("The %2 reaches the head.")}},
            {MoveKind::Retreat,
             {tr("Move the %2 back to square %3"), tr("To %3"), tr("The %2 prowls to %3.")}},
            {MoveKind::Return,
             {tr("Move the %2 back to square %3"), tr("To %3"), tr("The %2 comes back to %3.")}},
            {MoveKind::FormPair,
             {tr("Join the %2 to a safe herd"), tr("Herd"), tr("The %2 joins a herd.")}},
            {MoveKind::Advance,
             {tr("Move the %2 on to square %3"), tr("To %3"), tr("The %2 goes on to %3.")}}};
        book.refusals = {
            {Refusal::AlreadyOff, {{}, tr("That animal is already out.")}},
            {Refusal::AlreadyTaken, {tr("The lion is gone."), tr("The %2 has been taken.")}},
            {Refusal::ThrowTooBig,
             {tr("The throw is too big."), tr("An animal needs an exact throw to get out.")}},
            {Refusal::MustStopAtTurn,
             {tr("The throw is too big."), tr("An animal must land exactly on the head.")}},
            {Refusal::OwnPieceThere,
             {tr("The way is blocked."), tr("A piece of the same side is in the way.")}},
            {Refusal::OpponentThere,
             {tr("The way is blocked."), tr("Another player’s piece is in the way.")}},
            {Refusal::WrongDistance, {{}, tr("This throw does not take the %2 to that square.")}},
            {Refusal::OnlyMovesOnZero, {{}, tr("The lion moves only when you throw 0.")}},
            {Refusal::CannotMoveOnZero, {{}, tr("Only the lion can move when you throw 0.")}},
            {Refusal::SunThere, {{}, tr("The lion may not land on the sun.")}},
            {Refusal::HerdThere, {{}, tr("Two or more animals together are safe from a lion.")}},
            {Refusal::HemmedIn, {tr("The lion is stuck."), tr("The lion has nowhere to go.")}}};
    }

    static void addPlay(Phrasebook& book) {
        book.events = {{Event::Kind::Captured, tr("%1 has lost the %2.")}};
        book.movePrompt = [](int value) {
            return value == 0 ? tr("%1, move your lion, or pass.")
                              : tr("%1, move an animal %n square(s).", nullptr, value);
        };
        book.howToMove = tr("Pick a piece or a square on the board, or a button below.");
        book.notYours = tr("That %2 belongs to %1.");
        book.hunted = tr("The sun is on the lion of %1, so an animal can take it.");
        book.capturesReason = tr("%1 takes a piece, and %2 does not.");
        book.riskReason = tr("%1 is safer: the risk of losing a piece is %3, not %4.");
        book.threatReason = tr("%1 threatens more: %3 of next throws would take a piece, not %4.");
    }

    static void addScores(Phrasebook& book) {
        book.status = [](const Position& position, Seat seat, bool brief) {
            const ScoreParts parts = scorePartsOf(position, seat);
            const QString points = numberText(parts.points());
            return brief ? tr("Score: %1").arg(points)
                         : tr("Score: %1 · %2 at home").arg(points).arg(parts.animalsAtHome);
        };
        book.scoreNote = [](const Position& position) {
            for (Seat seat = 0; seat < position.seats(); ++seat) {
                if (scorePartsOf(position, seat).animalsAtHome > 0) {
                    return tr("Each animal at home counts −1.");
                }
            }
            return QString();
        };
        book.scoreRows = [](const Match& match) {
            const Position& position = match.state().position;
            const auto row = [&position](const QString& heading, auto part) {
                ScoreRow result{heading};
                for (Seat seat = 0; seat < position.seats(); ++seat) {
                    result.figures.push_back(std::invoke(part, scorePartsOf(position, seat)));
                }
                return result;
            };
            return std::vector{row(tr("Animals out (1 point)"), &ScoreParts::animalsOut),
                               row(tr("Animals taken (1 point)"), &ScoreParts::animalsTaken),
                               row(tr("Lions taken (3 points)"), &ScoreParts::lionsTaken),
                               row(tr("Still at home (−1 point)"), &ScoreParts::animalsAtHome),
                               row(tr("Score"), &ScoreParts::points)};
        };
    }
};

}  // namespace

Phrasebook phrasebook() {
    Phrasebook book;
    CoilWords::addChoices(book);
    CoilWords::addMoves(book);
    CoilWords::addPlay(book);
    CoilWords::addScores(book);
    book.addRules = addRules;
    return book;
}

}  // namespace vimanam::games::coil
