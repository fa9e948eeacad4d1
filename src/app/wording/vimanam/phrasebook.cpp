#include <QCoreApplication>

#include "app/wording/track/words.h"
#include "app/wording/vimanam/words.h"

namespace vimanam::games::vimanam {
namespace {

class VimanamWords {
    Q_DECLARE_TR_FUNCTIONS(VimanamWords)

public:
    static void addChoices(Phrasebook& book) {
        book.title = tr("Vimanam");
        book.presets = {
            {"classic", {tr("Classic"), tr("Six coins and six shells, as played in Mysore.")}},
            {"quick", {tr("Quick"), tr("Three coins and a small board. Start here.")}},
            {"beads", {tr("Beads"), tr("One coin to a square, so coins can block.")}},
            {"sticks", {tr("Sticks"), tr("Two stick dice take the place of the shells.")}},
            {"family", {tr("Family"), tr("Twelve coins each and stick dice. A long game.")}}};
        book.houseRules = {
            {"board", {tr("Steps between safe squares")}},
            {"coins", {tr("Coins for each player")}},
            {"dice",
             {tr("What you throw"),
              {tr("Six cowrie shells"), tr("Six ordinary dice"), tr("Two stick dice")}}},
            {"mouth", {tr("Times in 100 that a shell lands mouth up")}},
            {"sharing",
             {tr("Your coins may share"),
              {tr("Any square"), tr("Only safe squares"), tr("No square at all")}}},
            {"finish",
             {tr("A coin leaves the board with"),
              {tr("An exact throw past the end"), tr("An exact throw onto the end"),
               tr("Any throw past the end")}}},
            {"gate",
             {tr("The gate stands"),
              {tr("Before the inner corner"), tr("After the inner corner")}}}};
    }

    static void addMoves(Phrasebook& book) {
        book.pieces = {tr("coin")};
        book.moves = {
            {MoveKind::Capture, {tr("Cut and throw again"), tr("Cut")}},
            {MoveKind::BearOff,
             {tr("Take a coin off the board"), tr("Finish"), tr("Takes a coin off.")}},
            {MoveKind::Enter, {tr("Bring a coin in"), tr("Bring in"), tr("Brings a coin in.")}},
            {MoveKind::PassGate,
             {tr("Go through the gate"), tr("Gate"), tr("Goes through the gate.")}},
            {MoveKind::ReachSafety,
             {tr("Move to a safe square"), tr("Get safe"), tr("Reaches safety.")}},
            {MoveKind::LeaveSafety, {tr("Leave a safe square"), tr("Step out"), tr("Moves on.")}},
            {MoveKind::Advance, {tr("Move on"), tr("Move on"), tr("Moves on.")}}};
        book.refusals = {
            {Refusal::AlreadyOff, {{}, tr("That coin has finished its race.")}},
            {Refusal::NeedsEntryThrow,
             {tr("Needs a 1 or a 5."), tr("A coin at home needs a 1 or a 5 to come in.")}},
            {Refusal::GateShut,
             {tr("The gate is shut."), tr("The gate is shut. Cut a coin to open it.")}},
            {Refusal::ThrowTooBig,
             {tr("The throw is too big."), tr("The throw is too big for a coin so near the end.")}},
            {Refusal::OwnPieceThere,
             {tr("The square is taken."), tr("The square is taken by a coin of the same side.")}},
            {Refusal::OpponentThere,
             {tr("The square is taken."), tr("The safe square is taken by the other side.")}},
            {Refusal::WrongDistance,
             {{}, tr("This throw does not take the coin to that square.")}}};
    }

    static void addPlay(Phrasebook& book) {
        book.events = {{Event::Kind::GateOpened, tr("The gate is now open for %1.")},
                       {Event::Kind::Truce,
                        tr("The sides have passed each other with no cut, so both gates open.")},
                       {Event::Kind::AgainForThrow, tr("A throw of %3 earns another throw.")},
                       {Event::Kind::AgainForCapture, tr("A cut earns another throw.")}};
        book.captureReport = [](int count) { return tr("Cuts %n coin(s) of %1!", nullptr, count); };
        book.movePrompt = [](int value) {
            return tr("%1, move a coin %n square(s).", nullptr, value);
        };
        book.enterPrompt = tr("%1, bring a coin in.");
        book.enterOrMovePrompt = tr("%1, bring a coin in or move one.");
        book.howToMove = tr("Pick a coin on the board, or a button below.");
        book.notYours = tr("That coin belongs to %1.");
        book.shutOut = tr("%1 can never cut a coin now, and so cannot win.");
        book.capturesReason = tr("%1 cuts a coin, and %2 does not.");
        book.riskReason = tr("%1 is safer: the risk of a cut is %3, not %4.");
        book.threatReason = tr("%1 threatens more: %3 of next throws would cut a coin, not %4.");
    }

    static void addScores(Phrasebook& book) {
        book.status = track::status;
        book.scoreRows = [](const Match& match) {
            return track::scoreRows(match, tr("Coins off"), tr("Coins cut"));
        };
    }
};

}  // namespace

Phrasebook phrasebook() {
    Phrasebook book;
    VimanamWords::addChoices(book);
    VimanamWords::addMoves(book);
    VimanamWords::addPlay(book);
    VimanamWords::addScores(book);
    book.addRules = addRules;
    return book;
}

}  // namespace vimanam::games::vimanam
