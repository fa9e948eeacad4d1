#pragma once

#include <QString>

#include <map>
#include <utility>
#include <variant>
#include <vector>

#include "core/dice.h"
#include "core/move.h"
#include "gui/input/command.h"
#include "gui/widgets/choice_list.h"

namespace vimanam {

/// What the panel asks of people now.
struct Prompt {
    /// What a choice stands for: a move to play, a real throw to enter or a command.
    using Meaning = std::variant<Move, Throw, Command*>;

    /// Whose turn it is, and what to do.
    QString headline;
    /// Why.
    QString note;
    /// The big button. Without a command it is disabled.
    QString primaryText;
    Command* primary = nullptr;
    /// What the computers have just done, for when there is no log.
    QString recap;
    /// Who is to throw, for a class to read from afar.
    QString call;
    std::vector<Choice> choices;
    /// By the choice's number.
    std::map<int, Meaning> meanings;

    void offer(Choice choice, Meaning meaning) {
        meanings.emplace(choice.number, meaning);
        choices.push_back(std::move(choice));
    }
};

}  // namespace vimanam
