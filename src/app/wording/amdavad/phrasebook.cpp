#include <QCoreApplication>

#include "app/wording/amdavad/words.h"
#include "app/wording/track/words.h"

namespace vimanam::games::amdavad {
namespace {

class AmdavadWords {
    Q_DECLARE_TR_FUNCTIONS(AmdavadWords)

public:
    static void addChoices(Phrasebook& book) {
        book.title = tr("Amdavad");
        book.presets = {
            {"amdavad", {tr("Amdavad"), tr("Two to four players race to the middle square.")}}};
        book.houseRules = {
            {"seats", {tr("Number of players")}},
            {"blocked", {tr("At a shut gate, a token"), {tr("Goes round again"), tr("Waits")}}},
            {"inner", {tr("The inner ring is"), {tr("Open to kills"), tr("Safe")}}},
            {"mouth", {tr("Times in 100 that a shell lands mouth up")}}};
    }

    static void addMoves(Phrasebook& book) {
        book.pieces = {tr("token")};
        book.moves = {
            {MoveKind::Capture, {tr("Kill and throw again"), tr("Kill")}},
            {MoveKind::BearOff, {tr("Reach the middle"), tr("Finish"), tr("Reaches the middle.")}},
            {MoveKind::GoRound, {tr("Go round again"), tr("Go round"), tr("Goes round again.")}},
            {MoveKind::PassGate,
             {tr("Go through the gate"), tr("Gate"), tr("Goes through the gate.")}},
            {MoveKind::ReachSafety,
             {tr("Move to a safe square"), tr("Get safe"), tr("Reaches safety.")}},
            {MoveKind::FormPair, {tr("Make a safe pair"), tr("Pair up"), tr("Makes a safe pair.")}},
            {MoveKind::LeaveSafety, {tr("Leave a safe square"), tr("Step out"), tr("Moves on.")}},
            {MoveKind::Advance, {tr("Move on"), tr("Move on"), tr("Moves on.")}}};
        book.refusals = {
            {Refusal::AlreadyOff, {{}, tr("That token has finished its race.")}},
            {Refusal::GateShut,
             {tr("The gate is shut."), tr("The gate is shut. Kill a token to open it.")}},
            {Refusal::ThrowTooBig,
             {tr("The throw is too big."),
              tr("A token needs an exact throw to reach the middle.")}},
            {Refusal::TooManyRepeats,
             {tr("It is the third 4 or 8."), tr("A third 4 or 8 in a row ends the turn.")}},
            {Refusal::WrongDistance,
             {{}, tr("This throw does not take the token to that square.")}}};
    }

    static void addPlay(Phrasebook& book) {
        book.events = {
            {Event::Kind::GateOpened, tr("The gate is now open for %1.")},
            {Event::Kind::GateShut, tr("%1 is all back at the start, so that gate shuts again.")},
            {Event::Kind::Truce,
             tr("The sides have passed each other with no kill, so every gate opens.")},
            {Event::Kind::AgainForThrow, tr("A throw of %3 earns another throw.")},
            {Event::Kind::AgainForCapture, tr("A kill earns another throw.")}};
        book.captureReport = [](int count) {
            return tr("Kills %n token(s) of %1!", nullptr, count);
        };
        book.movePrompt = [](int value) {
            return tr("%1, move a token %n square(s).", nullptr, value);
        };
        book.howToMove = tr("Pick a token on the board, or a button below.");
        book.notYours = tr("That token belongs to %1.");
        book.shutOut = tr("%1 can never kill a token now, and so cannot win.");
        book.lastRepeat = tr("Careful! A third 4 or 8 in a row ends the turn.");
        book.capturesReason = tr("%1 kills a token, and %2 does not.");
        book.riskReason = tr("%1 is safer: the risk of a kill is %3, not %4.");
        book.threatReason = tr("%1 threatens more: %3 of next throws would kill a token, not %4.");
    }

    static void addScores(Phrasebook& book) {
        book.status = track::status;
        book.scoreRows = [](const Match& match) {
            return track::scoreRows(match, tr("Tokens in the middle"), tr("Tokens killed"));
        };
    }
};

}  // namespace

Phrasebook phrasebook() {
    Phrasebook book;
    AmdavadWords::addChoices(book);
    AmdavadWords::addMoves(book);
    AmdavadWords::addPlay(book);
    AmdavadWords::addScores(book);
    book.addRules = addRules;
    return book;
}

}  // namespace vimanam::games::amdavad
