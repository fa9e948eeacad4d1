#pragma once

#include <QSize>
#include <QString>

#include <array>
#include <cstdint>
#include <set>
#include <string_view>

#include "app/play/controller.h"

namespace vimanam {

enum class Speed : std::uint8_t { Slow, Normal, Fast, Instant };
inline constexpr std::array<std::string_view, 4> speedNames{"slow", "normal", "fast", "instant"};

enum class ThemeName : std::uint8_t { Cloth, Dark, Projector };
inline constexpr std::array<std::string_view, 3> themeNames{"cloth", "dark", "projector"};

/// How people like the program to behave. None of it changes the rules or the throws.
struct Preferences {
    Speed speed = Speed::Normal;
    ThemeName theme = ThemeName::Cloth;
    /// A language's code, or empty for the system's.
    QString language;
    bool moveGuides = true;
    bool routeArrows = true;
    bool winChances = false;
    /// The table of what each throw does lies under the board.
    bool throwTable = false;
    bool muted = false;
    bool largerText = false;
    /// Nothing tumbles, flies or falls.
    bool reducedMotion = false;
    Automation automation;
    std::set<Seat> coached;
    /// A lesson turned the first seat's coach on, and it goes off when a game has ended.
    bool coachIsLent = false;
    /// Who plays the second seat when the start screen begins a game for two people.
    QString friendName;
    /// The teacher's own challenge cards, or empty for the standard deck.
    QString cardFile;
    /// Their cards if they were pasted instead: in Base64, since a setting loses tabs at its ends.
    QString pastedCards;
    /// How the teacher marked those cards, from deckMemory().
    QString cardMarks;
    /// As the window was left. It is invalid until then.
    QSize windowSize;
    bool maximised = false;

    // The rest are never stored, so that the next class begins afresh.

    /// Full screen, with type for the back row.
    bool classroom = false;
    bool stepNumbers = false;
    bool squareLetters = false;
    bool risk = false;
    /// The risk counts extra throws too.
    bool riskOfWholeTurn = false;

    bool operator==(const Preferences&) const = default;
};

}  // namespace vimanam
