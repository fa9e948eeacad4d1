#include "app/learn/results.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "core/error.h"
#include "core/line_format.h"
#include "core/text.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

constexpr std::array<std::string_view, 3> verdictNames{"won", "lost", "shared"};
constexpr auto resultLevels = std::span(windowPlayers).subspan(1);

/// It has no comments, since adding a result writes the file afresh and would lose them.
LineFormat resultsFormat(int version = resultsVersion) {
    return {.signature = "vimanam results",
            .version = version,
            .hasComments = false,
            .foreign = translate(
                "Results", "This is not a file of Vimanam results. One begins with \"%1 %2\"."),
            .newer = translate("Results",
                               "These results were written by a newer Vimanam, in version %1 of "
                               "the format. This one reads up to version %2.")};
}

/// Losses are stored as whole numbers of these parts of a win.
constexpr double partsOfAWin = 10'000;

std::string skillField(const Skill& skill) {
    std::string text = "skill=" + std::to_string(skill.choices);
    for (const double loss : {skill.lost, skill.par[0], skill.par[1], skill.par[2]}) {
        text += ',' + std::to_string(std::lround(loss * partsOfAWin));
    }
    return text;
}

std::optional<Skill> parseSkill(std::string_view text) {
    constexpr int most = 10'000'000;
    std::vector<int> numbers;
    for (const std::string_view part : split(text, ',')) {
        numbers.push_back(wholeNumber(part).value_or(-1));
    }
    if (numbers.size() != 5 || numbers[0] == 0 || std::ranges::min(numbers) < 0 ||
        std::ranges::max(numbers) > most) {
        return std::nullopt;
    }
    return Skill{numbers[0],
                 numbers[1] / partsOfAWin,
                 {numbers[2] / partsOfAWin, numbers[3] / partsOfAWin, numbers[4] / partsOfAWin}};
}

/// Reads one of the NAME=VALUE fields that version 2 allows before the name.
void readExtraField(std::string_view field, GameResult& result) {
    const std::vector<std::string_view> sides = split(field, '=');
    const int number = sides.size() == 2 ? wholeNumber(sides[1]).value_or(0) : 0;
    if (lowered(sides[0]) == "start" && number >= 1 && number <= 99) {
        result.startPercent = number;
    } else if (lowered(field) == "helped=yes") {
        result.helped = true;
    } else if (const std::optional<Skill> skill = parseSkill(sides.back());
               skill && sides.size() == 2 && lowered(sides[0]) == "skill") {
        result.skill = *skill;
    } else {
        throw InputError(translate("Results", "\"%1\" is not part of a result.").arg(field));
    }
}

GameResult parseResult(std::string_view line, bool inVersion1) {
    const std::size_t opening = line.find('"');
    const std::vector<std::string_view> fields = words(line.substr(0, opening));
    if (fields.size() < 5 || (inVersion1 && fields.size() > 5) ||
        opening == std::string_view::npos || opening + 1 == line.size() || !line.ends_with('"')) {
        throw InputError(translate(
            "Results", "A result needs a time, a seed, a game, a level, an outcome and a name."));
    }
    const std::string game = lowered(fields[2]);
    if (std::none_of(catalogue().begin(), catalogue().end(),
                     [&](const Game& known) { return known.name == game; })) {
        throw InputError(translate("Results", "There is no game called \"%1\".").arg(fields[2]));
    }
    const auto verdict =
        std::distance(verdictNames.begin(),
                      std::find(verdictNames.begin(), verdictNames.end(), lowered(fields[4])));
    if (verdict == std::ssize(verdictNames)) {
        throw InputError(translate("Results", "\"%1\" is not won, lost or shared.").arg(fields[4]));
    }
    GameResult result{
        std::string(fields[0]),
        parseSeed(fields[1]),
        game,
        inVersion1 ? parsePlayer(fields[3], resultLevels) : parsePlayer(fields[3], windowPlayers),
        static_cast<Ending>(verdict),
        std::string(line.substr(opening + 1, line.size() - opening - 2))};
    for (const std::string_view field : std::span(fields).subspan(5)) {
        readExtraField(field, result);
    }
    return result;
}

}  // namespace

std::string resultsText(const Results& results) {
    std::string text;
    bool fitsVersion1 = true;
    for (const GameResult& result : results) {
        std::vector<std::string> fields{
            result.started, std::to_string(result.seed), result.game,
            std::string(nameOf(result.level)),
            std::string(verdictNames[static_cast<std::size_t>(result.verdict)])};
        if (result.startPercent != 50) {
            fields.push_back("start=" + std::to_string(result.startPercent));
        }
        if (result.skill.choices > 0) {
            fields.push_back(skillField(result.skill));
        }
        if (result.helped) {
            fields.emplace_back("helped=yes");
        }
        fitsVersion1 = fitsVersion1 && fields.size() == 5 && result.level != Player::Human;
        text += joined(fields, " ") + " \"" + result.name + "\"\n";
    }
    return resultsFormat(fitsVersion1 ? 1 : 2).firstLine() + '\n' + text;
}

Results parseResults(std::string_view text) {
    const std::vector<StoredLine> all = resultsFormat().read(text);
    Results results;
    for (std::size_t index = 1; index < all.size(); ++index) {
        const StoredLine& line = all[index];
        results.push_back(onLine(line, [&] {
            return parseResult(trimmed(line.raw), all.front().tidy == resultsFormat(1).firstLine());
        }));
    }
    return results;
}

}  // namespace vimanam
