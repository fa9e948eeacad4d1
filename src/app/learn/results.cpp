#include "app/learn/results.h"

#include <algorithm>
#include <array>
#include <span>

#include "core/line_format.h"
#include "core/text.h"
#include "games/catalogue.h"

namespace vimanam {
namespace {

constexpr std::array<std::string_view, 3> verdictNames{"won", "lost", "shared"};
constexpr auto resultLevels = std::span(windowPlayers).subspan(1);

/// It has no comments, since adding a result writes the file afresh and would lose them.
LineFormat resultsFormat() {
    return {.signature = "vimanam results",
            .version = resultsVersion,
            .hasComments = false,
            .foreign = translate(
                "Results", "This is not a file of Vimanam results. One begins with \"%1 %2\"."),
            .newer = translate("Results",
                               "These results were written by a newer Vimanam, in version %1 of "
                               "the format. This one reads up to version %2.")};
}

GameResult parseResult(std::string_view line) {
    const std::size_t opening = line.find('"');
    const std::vector<std::string_view> fields = words(line.substr(0, opening));
    if (fields.size() != 5 || opening == std::string_view::npos || opening + 1 == line.size() ||
        !line.ends_with('"')) {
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
    return {std::string(fields[0]),
            parseSeed(fields[1]),
            game,
            parsePlayer(fields[3], resultLevels),
            static_cast<Ending>(verdict),
            std::string(line.substr(opening + 1, line.size() - opening - 2))};
}

}  // namespace

std::optional<GameResult> resultOf(const Match& match) {
    const Setup& setup = match.setup();
    if (!match.state().isOver() || setup.seats.size() != 2 || words(match.started).size() != 1 ||
        match.started.find('"') != std::string::npos) {
        return std::nullopt;
    }
    Position usualStart = match.rules().start();
    usualStart.setMover(match.stateAt(0).position.mover());
    const Seat person = setup.seats[0].player == Player::Human ? 0 : 1;
    const Player level = setup.seats[1 - person].player;
    if (setup.seats[person].player != Player::Human || match.stateAt(0).position != usualStart ||
        std::count(resultLevels.begin(), resultLevels.end(), level) == 0) {
        return std::nullopt;
    }
    const Standings standings = match.standingsAt(match.cursor());
    Ending verdict = Ending::Lost;
    if (standings.seats[person].won) {
        verdict = standings.seats[1 - person].won ? Ending::Shared : Ending::Won;
    }
    return GameResult{
        match.started, setup.seed, std::string(setup.rules.game().name),
        level,         verdict,    std::string(trimmed(singleLine(setup.seats[person].name)))};
}

std::string resultsText(const Results& results) {
    std::string text = resultsFormat().firstLine() + '\n';
    for (const GameResult& result : results) {
        const std::vector<std::string> fields{
            result.started, std::to_string(result.seed), result.game,
            std::string(nameOf(result.level)),
            std::string(verdictNames[static_cast<std::size_t>(result.verdict)])};
        text += joined(fields, " ") + " \"" + result.name + "\"\n";
    }
    return text;
}

Results parseResults(std::string_view text) {
    const std::vector<StoredLine> all = resultsFormat().read(text);
    Results results;
    for (std::size_t index = 1; index < all.size(); ++index) {
        const StoredLine& line = all[index];
        results.push_back(onLine(line, [&line] { return parseResult(trimmed(line.raw)); }));
    }
    return results;
}

}  // namespace vimanam
