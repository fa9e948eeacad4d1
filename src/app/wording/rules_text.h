#pragma once

#include <QString>

#include <cstdint>
#include <vector>

#include "core/rules.h"

namespace vimanam {

/// What a section of the rules is about, so that a view can find a picture for it.
enum class RuleTopic : std::uint8_t { Aim, Throwing, Moving, Capturing, Gate, Finishing };

/// One or two whole sentences of plain text.
struct RuleLine {
    QString text;
    /// We decided it, because the published rules are silent.
    bool ours = false;
};

struct RuleSection {
    RuleTopic topic = RuleTopic::Aim;
    QString title;
    std::vector<RuleLine> lines;
};

/// One row of the table of what each throw does.
struct ThrowRow {
    Outcome outcome;
    /// What is seen on the dice, as in "4 mouths up".
    QString shows;
    /// As in "Move 5 squares, or bring a coin in."
    QString does;
    /// A word or two for what it does besides an ordinary move, if anything.
    QString special;
    bool throwsAgain = false;
    /// As in "15 in 64", or in percent for bent shells.
    QString chance;
};

/// The rules in force, house rules included, translated and in words for a ten-year-old.
struct RulesText {
    /// The game and its preset.
    QString title;
    std::vector<RuleSection> sections;
    /// By rising value.
    std::vector<ThrowRow> throws;
    /// Where the board comes from, and what of it is reconstructed.
    QString boardNote;
    /// Explains the sign that markedText() adds.
    QString oursNote;
};

[[nodiscard]] RulesText rulesText(const Rules& rules);

/// The line, with a dagger after it if it is our own decision.
[[nodiscard]] QString markedText(const RuleLine& line);
/// All that the throw does, the extra throw included.
[[nodiscard]] QString effectText(const ThrowRow& row);

}  // namespace vimanam
