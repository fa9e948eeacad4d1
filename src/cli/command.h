#pragma once

#include <functional>
#include <iosfwd>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/game.h"
#include "core/match.h"

namespace vimanam::cli {

/// Where a command reads and writes, so that tests can stand in for the terminal.
struct Console {
    std::istream& in;
    std::ostream& out;
    std::ostream& err;
    /// Progress is shown only to a person.
    bool errIsTerminal = false;
};

/// A flag such as `--games`, or a required argument such as `FILE`. Each takes one value.
struct Option {
    std::string name;
    std::string help;
    bool required = false;
    bool repeats = false;
};

/// What was typed for a command's options.
class Arguments {
public:
    void add(std::string name, std::string value);

    [[nodiscard]] std::vector<std::string> all(std::string_view name) const;
    [[nodiscard]] std::optional<std::string> text(std::string_view name) const;
    /// Throws InputError outside the range.
    [[nodiscard]] std::optional<long long> number(std::string_view name, long long lowest,
                                                  long long highest) const;
    /// From `--rules` and `--set`.
    [[nodiscard]] RuleSet ruleSet() const;
    /// From `--seed`, or 1.
    [[nodiscard]] std::uint64_t seed() const;

private:
    std::vector<std::pair<std::string, std::string>> given_;
};

/// One command of vimanam-cli. It reports a mistake by throwing InputError.
struct Command {
    std::string name;
    std::string help;
    std::vector<Option> options;
    std::function<void(const Arguments&, const Console&)> run;
};

/// `--rules` and `--set`, followed by `others`.
[[nodiscard]] std::vector<Option> withRuleOptions(std::vector<Option> others = {});

/// In bytes. The longest position takes a few hundred.
inline constexpr int longestInputLine = 65'536;

/// Prints and flushes one answer for each input line that is not blank. A mistake names its line.
void answerLines(const Console& console,
                 const std::function<std::string(std::string_view)>& answer);

Command movesCommand();
Command oddsCommand();
Command poolCommand();
Command replayCommand();
Command hintCommand();
Command reviewCommand();
Command simulateCommand();

[[nodiscard]] std::string withDecimals(double number, int decimals);
[[nodiscard]] std::string asPercent(double share, int decimals = 1);

}  // namespace vimanam::cli
