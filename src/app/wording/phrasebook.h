#pragma once

#include <QString>
#include <QStringList>

#include <functional>
#include <map>
#include <string_view>
#include <vector>

#include "app/play/move_kind.h"
#include "core/game.h"
#include "core/match.h"

namespace vimanam {

struct RulesText;

/// One line of the table that sums up a match.
struct ScoreRow {
    QString heading;
    /// One for each seat.
    std::vector<int> figures;
};

/// One game's own words, translated. Wherever they occur, %1 is a player's name, %2 a piece's
/// name and %3 a number. A game leaves out what cannot happen in it.
struct Phrasebook {
    struct PresetWords {
        QString title;
        QString description;
    };
    struct HouseRuleWords {
        QString label;
        /// One for each word of the house rule. A number has none.
        QStringList choices;
    };
    struct MoveWords {
        /// On the move's button.
        QString offer;
        /// On a narrow button.
        QString brief;
        /// In the log.
        QString report;
    };
    struct RefusalWords {
        /// In the log, after a pass.
        QString brief;
        QString full;
    };

    QString title;
    std::map<std::string_view, PresetWords> presets;
    std::map<std::string_view, HouseRuleWords> houseRules;
    /// One for each of a seat's pieces, or one for them all.
    QStringList pieces;
    std::map<MoveKind, MoveWords> moves;
    std::map<Refusal, RefusalWords> refusals;
    /// What to tell people after each kind of event.
    std::map<Event::Kind, QString> events;

    /// The report of a move that captures so many of one player's like pieces.
    std::function<QString(int count)> captureReport;
    /// What the mover is to do with a throw of this value.
    std::function<QString(int value)> movePrompt;
    /// In its place when a piece must, or may, come in from home. Empty if it serves then too.
    QString enterPrompt;
    QString enterOrMovePrompt;
    QString howToMove;
    QString notYours;
    QString shutOut;
    QString lastRepeat;
    QString hunted;
    /// Here %1 is a better move and %2 another, and %3 and %4 are their chances.
    QString capturesReason;
    QString riskReason;
    QString threatReason;

    /// A seat's progress in a few words, or in fewer if `brief`.
    QString (*status)(const Position& position, Seat seat, bool brief) = nullptr;
    /// What explains the scores on show, or nothing. A game with plain scores leaves it out.
    QString (*scoreNote)(const Position& position) = nullptr;
    /// The table that sums up a match, as far as its cursor.
    std::vector<ScoreRow> (*scoreRows)(const Match& match) = nullptr;
    /// Adds the game's sections, its note on the board and what each throw `does`.
    void (*addRules)(const Rules& rules, RulesText& text) = nullptr;
};

[[nodiscard]] Phrasebook phrasebookFor(const Game& game);

}  // namespace vimanam
