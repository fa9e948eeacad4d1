#include "cli/command.h"

#include <iomanip>
#include <istream>
#include <ostream>
#include <sstream>

#include "core/text.h"
#include "games/catalogue.h"

namespace vimanam::cli {
namespace {

std::string nextInputLine(std::istream& in) {
    std::string line;
    for (auto byte = in.rdbuf()->sbumpc(); byte != '\n'; byte = in.rdbuf()->sbumpc()) {
        if (byte == std::istream::traits_type::eof()) {
            in.setstate(std::ios::eofbit);
            break;
        }
        if (std::ssize(line) == longestInputLine) {
            throw InputError(translate("Commands", "The line is too long. The limit is %1 bytes.")
                                 .arg(longestInputLine));
        }
        line += static_cast<char>(byte);
    }
    return line;
}

}  // namespace

void Arguments::add(std::string name, std::string value) {
    given_.emplace_back(std::move(name), std::move(value));
}

std::vector<std::string> Arguments::all(std::string_view name) const {
    std::vector<std::string> values;
    for (const auto& [option, value] : given_) {
        if (option == name) {
            values.push_back(value);
        }
    }
    return values;
}

std::optional<std::string> Arguments::text(std::string_view name) const {
    const std::vector<std::string> values = all(name);
    return values.empty() ? std::nullopt : std::optional(values.back());
}

std::optional<long long> Arguments::number(std::string_view name, long long lowest,
                                           long long highest) const {
    const std::optional<std::string> typed = text(name);
    if (!typed) {
        return std::nullopt;
    }
    const std::optional<long long> value = wholeNumber<long long>(trimmed(*typed));
    if (!value || *value < lowest || *value > highest) {
        throw InputError(translate("Commands", "%1 cannot be \"%2\". Use a number from %3 to %4.")
                             .arg(name)
                             .arg(*typed)
                             .arg(lowest)
                             .arg(highest));
    }
    return value;
}

RuleSet Arguments::ruleSet() const {
    RuleSet rules(catalogue(), text("--rules").value_or("classic"));
    rules.assignAll(all("--set"));
    return rules;
}

std::uint64_t Arguments::seed() const {
    return parseSeed(text("--seed").value_or("1"));
}

std::vector<Option> withRuleOptions(std::vector<Option> others) {
    std::vector<std::string_view> presets;
    for (const Game& game : catalogue()) {
        for (const Preset& preset : game.presets) {
            presets.push_back(preset.name);
        }
    }
    others.insert(others.begin(),
                  {{"--rules", "The preset, classic unless given: " + joined(presets, ", ")},
                   {.name = "--set", .help = "A house rule, as NAME=VALUE", .repeats = true}});
    return others;
}

void answerLines(const Console& console,
                 const std::function<std::string(std::string_view)>& answer) {
    for (int number = 1; console.out && console.in.good(); ++number) {
        try {
            const std::string line = withPlainSpaces(nextInputLine(console.in));
            if (!trimmed(line).empty()) {
                console.out << answer(trimmed(line)) << '\n' << std::flush;
            }
        } catch (const InputError& error) {
            throw error.atLine(number);
        }
    }
}

std::string withDecimals(double number, int decimals) {
    std::ostringstream text;
    text << std::fixed << std::setprecision(decimals) << number;
    return text.str();
}

std::string asPercent(double share, int decimals) {
    return withDecimals(100 * share, decimals) + '%';
}

}  // namespace vimanam::cli
