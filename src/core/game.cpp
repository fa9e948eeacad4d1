#include "core/game.h"

#include <algorithm>
#include <numeric>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace vimanam {

HouseRule HouseRule::number(std::string_view name, int standard, int lowest, int highest) {
    return {name, standard, lowest, highest, {}};
}

HouseRule HouseRule::choice(std::string_view name, std::vector<std::string_view> words) {
    const int last = static_cast<int>(words.size()) - 1;
    return {name, 0, 0, last, std::move(words)};
}

std::string HouseRule::text(int value) const {
    return words.empty() ? std::to_string(value) : std::string(words[value]);
}

int HouseRule::parse(std::string_view text) const {
    if (words.empty()) {
        if (const auto value = wholeNumber(text); value && *value >= lowest && *value <= highest) {
            return *value;
        }
        throw InputError(
            translate("Rules", "The house rule %1 cannot be \"%2\". Use a number from %3 to %4.")
                .arg(name)
                .arg(text)
                .arg(lowest)
                .arg(highest));
    }
    const auto found = std::find(words.begin(), words.end(), lowered(text));
    if (found == words.end()) {
        throw InputError(translate("Rules", "The house rule %1 cannot be \"%2\". Use one of: %3.")
                             .arg(name)
                             .arg(text)
                             .arg(joined(words, ", ")));
    }
    return static_cast<int>(found - words.begin());
}

RuleSet::RuleSet(Catalogue catalogue, std::string_view preset) {
    const std::string wanted = lowered(trimmed(preset));
    std::vector<std::string_view> known;
    for (const Game& game : catalogue) {
        for (const Preset& candidate : game.presets) {
            known.push_back(candidate.name);
            if (candidate.name == wanted) {
                game_ = &game;
                preset_ = &candidate;
            }
        }
    }
    if (game_ == nullptr) {
        throw InputError(translate("Rules", "There are no rules called \"%1\". Use one of: %2.")
                             .arg(preset)
                             .arg(joined(known, ", ")));
    }
    for (const HouseRule& rule : game_->houseRules) {
        values_.push_back(rule.standard);
    }
    assignAll(std::vector<std::string>(preset_->changes.begin(), preset_->changes.end()));
}

bool RuleSet::has(std::string_view rule) const {
    return std::any_of(game_->houseRules.begin(), game_->houseRules.end(),
                       [rule](const HouseRule& each) { return each.name == rule; });
}

std::size_t RuleSet::indexOf(std::string_view rule) const {
    std::vector<std::string_view> known;
    for (const HouseRule& each : game_->houseRules) {
        if (each.name == rule) {
            return known.size();
        }
        known.push_back(each.name);
    }
    throw InputError(translate("Rules", "The rules %1 have no house rule \"%2\". Use one of: %3.")
                         .arg(preset_->name)
                         .arg(rule)
                         .arg(joined(known, ", ")));
}

int RuleSet::value(std::string_view rule) const {
    return values_[indexOf(rule)];
}

std::string RuleSet::text(std::string_view rule) const {
    const std::size_t index = indexOf(rule);
    return game_->houseRules[index].text(values_[index]);
}

std::string RuleSet::spelledOut() const {
    std::vector<std::string> assignments;
    assignments.reserve(values_.size());
    for (const HouseRule& rule : game_->houseRules) {
        assignments.push_back(std::string(rule.name) + '=' + text(rule.name));
    }
    return joined(assignments, " ");
}

int RuleSet::highest(std::string_view rule) const {
    int most = game_->houseRules[indexOf(rule)].highest;
    for (const Ceiling& ceiling : game_->ceilings) {
        if (ceiling.rule == rule && text(ceiling.whileRule) == ceiling.isText) {
            most = std::min(most, ceiling.highest);
        }
    }
    return most;
}

void RuleSet::set(std::string_view rule, std::string_view text) {
    RuleSet changed = *this;
    changed.store(rule, text);
    adopt(changed);
}

void RuleSet::setAndFit(std::string_view rule, std::string_view text) {
    store(rule, text);
    for (const Ceiling& ceiling : game_->ceilings) {
        values_[indexOf(ceiling.rule)] = std::min(value(ceiling.rule), highest(ceiling.rule));
    }
}

void RuleSet::assign(std::string_view assignment) {
    assignAll({std::string(assignment)});
}

void RuleSet::assignAll(const std::vector<std::string>& assignments) {
    RuleSet changed = *this;
    for (const std::string& assignment : assignments) {
        changed.storeAssignment(assignment);
    }
    adopt(changed);
}

void RuleSet::adopt(const RuleSet& changed) {
    for (const Ceiling& ceiling : game_->ceilings) {
        if (changed.text(ceiling.whileRule) == ceiling.isText &&
            changed.value(ceiling.rule) > ceiling.highest) {
            throw InputError(
                translate("Rules", "With %1=%2, the house rule %3 must be %4 or less, not %5.")
                    .arg(ceiling.whileRule)
                    .arg(ceiling.isText)
                    .arg(ceiling.rule)
                    .arg(ceiling.highest)
                    .arg(changed.value(ceiling.rule)));
        }
    }
    values_ = changed.values_;
}

void RuleSet::store(std::string_view rule, std::string_view text) {
    const std::size_t index = indexOf(lowered(rule));
    values_[index] = game_->houseRules[index].parse(text);
}

void RuleSet::storeAssignment(std::string_view assignment) {
    const std::vector<std::string_view> sides = split(assignment, '=');
    if (sides.size() != 2) {
        const HouseRule& example = game_->houseRules.front();
        throw InputError(
            translate("Rules", "\"%1\" is not a house rule. Write NAME=VALUE, such as %2=%3.")
                .arg(assignment)
                .arg(example.name)
                .arg(example.text(example.standard)));
    }
    store(sides[0], sides[1]);
}

int RuleSet::seats() const {
    return has("seats") ? value("seats") : 2;
}

std::vector<int> RuleSet::seatCounts() const {
    if (!has("seats")) {
        return {seats()};
    }
    const HouseRule& rule = game_->houseRules[indexOf("seats")];
    std::vector<int> counts(rule.highest - rule.lowest + 1);
    std::iota(counts.begin(), counts.end(), rule.lowest);
    return counts;
}

void RuleSet::setSeats(int count) {
    if (has("seats")) {
        set("seats", std::to_string(count));
    } else if (count != seats()) {
        throw InputError(translate("Rules", "The rules %1 are for %2 players, not %3.")
                             .arg(preset_->name)
                             .arg(seats())
                             .arg(count));
    }
}

}  // namespace vimanam
