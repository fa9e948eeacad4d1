#include "classroom/prepared.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "core/notation.h"
#include "core/text_file.h"
#include "probability/risk.h"
#include "support/files.h"
#include "support/playing.h"

namespace vimanam {
namespace {

/// Answers the left side of a check in the words of its right side. Checks are about seat 1.
class Examiner {
public:
    explicit Examiner(const Match& match)
        : match_(match), rules_(match.rules()), position_(match.state().position) {}

    [[nodiscard]] std::string answer(std::string_view query) const {
        const std::vector<std::string_view> parts = words(query);
        const std::string_view verb = parts.front();
        const std::string_view subject = parts.back();
        if (verb == "risk" || verb == "after") {
            const Horizon horizon = parts.at(1) == "turn" ? Horizon::WholeTurn : Horizon::NextThrow;
            return describe(
                verb == "risk"
                    ? riskToPiece(rules_, position_, pieceOn(subject), horizon)
                    : riskAfterMove(rules_, position_, pending(), move(subject), horizon),
                horizon);
        }
        if (verb == "throw") {
            return outOf(rules_.dice().find(rules_.dice().parse(subject))->chance);
        }
        if (verb == "enter" || verb == "win") {
            return describe(throwsThat(verb == "win"), Horizon::NextThrow);
        }
        if (verb == "why") {
            return reason(rules_.whyNot(position_, pending(), pieceOn(subject).index));
        }
        if (verb == "play") {
            Events events;
            const Position next = rules_.after(position_, pending(), move(subject), &events);
            return happened(events, Event::Kind::Truce) && next.isGateOpen(0) && next.isGateOpen(1)
                       ? "truce"
                       : "no truce";
        }
        if (verb == "square") {
            const Board& board = rules_.board();
            return board.squareAt(0, wholeNumber(subject).value()).safe ? "safe" : "open";
        }
        return verb == "moves" && match_.moves().isOnlyPass() ? "pass" : "?";
    }

private:
    [[nodiscard]] Throw pending() const { return match_.state().pending.value(); }
    [[nodiscard]] Move move(std::string_view text) const {
        return parseMove(rules_, position_, pending(), text);
    }

    [[nodiscard]] Piece pieceOn(std::string_view step) const {
        const std::span<const Place> own = position_.pieces(0);
        const auto found =
            std::find(own.begin(), own.end(), Place::onStep(wholeNumber(step).value()));
        EXPECT_NE(found, own.end());
        return {0, static_cast<int>(found - own.begin())};
    }

    [[nodiscard]] std::string reason(std::optional<Refusal> refusal) const {
        if (refusal == Refusal::GateShut) {
            return "the gate at " + std::to_string(rules_.board().routes[0].gateStep.value()) +
                   " is shut";
        }
        return refusal == Refusal::ThrowTooBig ? "the throw is too big" : "?";
    }

    /// The throws that win, or else that enter a coin, in the shape of a risk.
    [[nodiscard]] Risk throwsThat(bool win) const {
        Risk found{.threats = {Threat{}}};
        for (const Outcome& outcome : rules_.dice().outcomes()) {
            const MoveList moves = rules_.moves(position_, outcome.thrown);
            if (std::any_of(moves.begin(), moves.end(), [&](Move each) {
                    return win ? rules_.after(position_, outcome.thrown, each).isOver()
                               : each.from().isHome() && !each.isPass();
                })) {
                found.chance += Fraction(outcome.weight, rules_.dice().totalWeight());
                found.threats[0].ways.push_back({.throws = {outcome.thrown}});
            }
        }
        return found;
    }

    [[nodiscard]] std::string outOf(double chance) const {
        const std::uint64_t total = rules_.dice().totalWeight();
        return std::to_string(std::lround(chance * static_cast<double>(total))) + " in " +
               std::to_string(total);
    }

    [[nodiscard]] std::string describe(const Risk& risk, Horizon horizon) const {
        if (risk.chance.isZero()) {
            return "0";
        }
        EXPECT_FALSE(risk.movesCounted || risk.threats.at(0).hasMoreWays);
        std::vector<std::string> ways;
        for (const CaptureWay& way : risk.threats.at(0).ways) {
            std::string& run = ways.emplace_back();
            for (const Throw thrown : way.throws) {
                run += (run.empty() ? "" : " then ") + std::to_string(thrown.value);
            }
        }
        return (horizon == Horizon::NextThrow ? outOf(risk.chance.value()) + ", " : "") +
               risk.chance.text() + ", " + std::to_string(std::lround(100 * risk.chance.value())) +
               "%, by " + joined(ways, " or ");
    }

    const Match& match_;
    const Rules& rules_;
    Position position_;
};

/// Whole numbers, fractions and percentages.
std::set<std::string> figuresIn(std::string text) {
    std::replace_if(
        text.begin(), text.end(),
        [](char letter) { return (letter < '/' || letter > '9') && letter != '%'; }, ' ');
    const std::vector<std::string_view> figures = words(text);
    return {figures.begin(), figures.end()};
}

/// The facts behind a position's answer, which its file keeps in comments for this test alone.
std::vector<std::string> checksIn(std::string_view text) {
    constexpr std::string_view mark = "# check:";
    std::vector<std::string> checks;
    for (const std::string_view line : lines(text)) {
        if (line.starts_with(mark)) {
            checks.emplace_back(trimmed(line.substr(mark.size())));
        }
    }
    return checks;
}

TEST(PreparedPositions, TheRulesBearOutEveryFigure) {
    std::set<std::string> titles;
    for (const auto& file : std::filesystem::directory_iterator(support::assetFile("positions"))) {
        SCOPED_TRACE(file.path().filename().string());
        const std::string text = readTextFile(file.path(), 1);
        const PreparedPosition prepared = parsePrepared(catalogue(), text);
        const std::vector<std::string> checks = checksIn(text);
        EXPECT_TRUE(titles.insert(prepared.title).second);
        EXPECT_FALSE(checks.empty());
        for (const std::string& check : checks) {
            const std::vector<std::string_view> sides = split(check, '=');
            EXPECT_EQ(Examiner(prepared.match).answer(sides.at(0)), sides.at(1));
        }
        std::string checked = joined(checks, " ");
        if (const std::optional<Throw> pending = prepared.match.state().pending) {
            checked += ' ' + std::to_string(pending->value);
        }
        EXPECT_THAT(figuresIn(prepared.answer), testing::IsSubsetOf(figuresIn(checked)));
    }
    EXPECT_GE(titles.size(), 8U);
}

TEST(PreparedPositions, JoinLongLinesAndNeedAnAnswer) {
    const std::string text =
        "vimanam record 1\n# Title: T\n# question: Why:\n# question: how?\nrules: quick\n"
        "seat 1: human gold\nseat 2: human pink\nseed: 1\n";
    EXPECT_EQ(parsePrepared(catalogue(), text + "# answer: So.").question, "Why: how?");
    EXPECT_THAT(support::complaintOf([&text] { return parsePrepared(catalogue(), text); }),
                testing::HasSubstr("# answer:"));
}

}  // namespace
}  // namespace vimanam
