#pragma once

#include <QString>

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace vimanam {

/// One numbered button.
struct Choice {
    /// What its badge shows, and the key that picks it if it is one digit.
    int number = 0;
    QString text;
    /// For when there is no room for the text.
    QString brief;
    /// A figure at its end, such as a chance to win.
    QString figure;
    std::string sprite;
    std::function<void()> pick;
    /// What the board shows of it, for someone who cannot see the board.
    QString spoken;
};

/// What the panel asks of people now.
struct Prompt {
    /// Whose turn it is, and what to do.
    QString headline;
    /// Why.
    QString note;
    std::vector<Choice> choices;
    /// The big button, which Space presses. Without an action it is disabled.
    QString primaryText;
    std::function<void()> primary;
};

}  // namespace vimanam
