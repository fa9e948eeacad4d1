#pragma once

#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace vimanam {

class Rules;
class RuleSet;

/// One thing that players may choose: a number in a range, or one of some words.
struct HouseRule {
    std::string_view name;
    int standard = 0;
    int lowest = 0;
    int highest = 0;
    /// Empty for a number. Otherwise the value is an index into these.
    std::vector<std::string_view> words;

    static HouseRule number(std::string_view name, int standard, int lowest, int highest);
    /// The first word is the standard one.
    static HouseRule choice(std::string_view name, std::vector<std::string_view> words);

    [[nodiscard]] std::string text(int value) const;
    /// Throws InputError, naming the values that would do.
    [[nodiscard]] int parse(std::string_view text) const;
};

/// The most that one house rule may be, while another has a certain value.
struct Ceiling {
    std::string_view rule;
    int highest = 0;
    std::string_view whileRule;
    std::string_view isText;
};

/// A named choice of house rules.
struct Preset {
    std::string_view name;
    /// NAME=VALUE for each house rule that differs from the standard.
    std::vector<std::string_view> changes;
    /// The rough length of a game of random play with two seats.
    int typicalThrows = 0;
};

/// A game in the catalogue. Its table of house rules drives forms, flags and records alike.
struct Game {
    std::string_view name;
    std::vector<HouseRule> houseRules;
    std::vector<Ceiling> ceilings;
    /// In the order in which to offer them.
    std::vector<Preset> presets;
    std::shared_ptr<const Rules> (*build)(const RuleSet&) = nullptr;
};

/// The games on offer. It must outlive every RuleSet made from it.
using Catalogue = std::span<const Game>;

/// A game with a value for each of its house rules, none of them above a ceiling. The setters throw
/// InputError, naming the values that would do, and then change nothing.
class RuleSet {
public:
    RuleSet(Catalogue catalogue, std::string_view preset);

    [[nodiscard]] const Game& game() const { return *game_; }
    /// The preset that the choices began from.
    [[nodiscard]] const Preset& preset() const { return *preset_; }

    [[nodiscard]] bool has(std::string_view rule) const;
    [[nodiscard]] int value(std::string_view rule) const;
    [[nodiscard]] std::string text(std::string_view rule) const;
    /// NAME=VALUE for every house rule, joined by spaces.
    [[nodiscard]] std::string spelledOut() const;
    /// The most that the rule may be while the others stay as they are.
    [[nodiscard]] int highest(std::string_view rule) const;
    void set(std::string_view rule, std::string_view text);
    /// Sets it, and lowers to its ceiling any value that is then above one.
    void setAndFit(std::string_view rule, std::string_view text);
    /// From NAME=VALUE.
    void assign(std::string_view assignment);
    /// All at once, so that only the outcome need keep under the ceilings.
    void assignAll(const std::vector<std::string>& assignments);

    /// Two, unless the game has a house rule `seats`.
    [[nodiscard]] int seats() const;
    void setSeats(int count);
    /// Every number of seats that the game allows, in rising order.
    [[nodiscard]] std::vector<int> seatCounts() const;

    [[nodiscard]] std::shared_ptr<const Rules> build() const { return game_->build(*this); }

    bool operator==(const RuleSet&) const = default;

private:
    [[nodiscard]] std::size_t indexOf(std::string_view rule) const;
    /// These two take no notice of the ceilings.
    void store(std::string_view rule, std::string_view text);
    void storeAssignment(std::string_view assignment);
    /// Takes the values of `changed`, unless one is above a ceiling.
    void adopt(const RuleSet& changed);

    const Game* game_ = nullptr;
    const Preset* preset_ = nullptr;
    std::vector<int> values_;
};

}  // namespace vimanam
