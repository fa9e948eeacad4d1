#include "train/trainer.h"

#include <algorithm>
#include <cmath>
#include <deque>

#include "ai/network_evaluator.h"
#include "train/average.h"
#include "train/optimiser.h"
#include "train/partner.h"

namespace vimanam::train {
namespace {

constexpr int batchesInARound = 4;
constexpr int reportsInACourse = 20;
/// Of the rounds so far, one in this many is remembered, up to the course's limit.
constexpr std::size_t forgetting = 16;

/// Plays each subject for its share of the positions, with a copy of the network.
class Players {
public:
    Players(const Network& start, const Course& course, std::uint64_t seed)
        : network_(std::make_shared<Network>(start)), random_(seed) {
        for (const Subject& subject : course.subjects) {
            const std::shared_ptr<const Rules> rules = subject.rules.build();
            tables_.push_back({rules, std::make_unique<NetworkEvaluator>(*rules, network_),
                               subject.share, subject.byNeed,
                               random_.fraction() * rules->ruleSet().preset().typicalThrows});
        }
    }

    void adopt(const Network& network) { *network_ = network; }

    /// Whole games, of whichever subjects are furthest behind their shares.
    Examples play(int positions, float lambda) {
        Examples round;
        while (round.size() < positions) {
            Table& table = *std::ranges::min_element(
                tables_, {}, [](const Table& each) { return each.positions / each.share; });
            const PlayedGame game =
                playForExamples(*table.rules, *table.evaluator, lambda, random_);
            for (const Example& example : game.examples) {
                round.add(table.evaluator->encoder(), example);
            }
            table.positions += static_cast<double>(game.examples.size()) / needAfter(game, table);
        }
        return round;
    }

private:
    struct Table {
        std::shared_ptr<const Rules> rules;
        std::unique_ptr<NetworkEvaluator> evaluator;
        double share = 0;
        bool byNeed = false;
        /// Those of a subject in need count for less.
        double positions = 0;
        /// Of the last few games.
        double squareErrors = 0;
        double errorCount = 0;
    };

    /// The subject's recent error, as a multiple of the usual one.
    double needAfter(const PlayedGame& game, Table& table) {
        const auto count = static_cast<double>(game.squareError.count());
        if (!table.byNeed || count == 0) {
            return 1;
        }
        constexpr double kept = 0.8;
        constexpr double fresh = 0.005;
        constexpr double greatestNeed = 5;
        table.squareErrors = (kept * table.squareErrors) + (count * game.squareError.mean());
        table.errorCount = (kept * table.errorCount) + count;
        const double error = std::sqrt((table.squareErrors / table.errorCount) + 1e-9);
        usualError_ = usualError_ == 0 ? error : usualError_ + (fresh * (error - usualError_));
        return std::clamp(error / usualError_, 1 / greatestNeed, greatestNeed);
    }

    std::shared_ptr<Network> network_;
    Random random_;
    std::vector<Table> tables_;
    double usualError_ = 0;
};

/// Drawing from many games at once keeps a batch from being all alike.
void draw(const std::deque<Examples>& rounds, int count, Random& random, Examples& batch) {
    // All are picked before any inputs are copied, so that the processor fetches many at once.
    std::vector<std::pair<const Examples*, Examples::Encoded>> picks(count);
    for (auto& [round, example] : picks) {
        round = &rounds[random.below(static_cast<int>(rounds.size()))];
        example = round->all()[random.below(round->size())];
    }
    batch.clear();
    for (const auto& [round, example] : picks) {
        batch.add(*round, example);
    }
}

/// It rises at first, while the optimiser gets its bearings.
float rateAt(const Course& course, std::int64_t played) {
    const double done = static_cast<double>(played) / static_cast<double>(course.positions);
    constexpr double warmUp = 0.03;
    return course.rate *
           static_cast<float>(std::clamp(std::min(done / warmUp, 1 - done), 0.0, 1.0));
}

/// A high one spreads news quickly, and a low one is less noisy.
float lambdaAt(const Course& course, std::int64_t played) {
    return course.lambda *
           (1 - (static_cast<float>(played) / static_cast<float>(2 * course.positions)));
}

}  // namespace

Network trained(Network start, const Course& course, Random& random, const TrainingReport& report) {
    Network network = std::move(start);
    const int roundSize = batchesInARound * course.batch;
    const std::size_t mostRoundsRemembered = std::max(course.memory / roundSize, 1);
    Players players(network, course, random.next());
    std::deque<Examples> rounds{players.play(roundSize, course.lambda)};
    Optimiser optimiser(network, rounds.front());
    Partner partner;
    Examples batch;
    Average squares;
    std::int64_t reports = 0;
    std::size_t roundsPlayed = 1;
    for (std::int64_t played = 0; played < course.positions;) {
        Examples fresh;
        partner.share([&](int half) {
            if (half == 1) {
                fresh = players.play(roundSize, lambdaAt(course, played));
                return;
            }
            for (int step = 0; step < batchesInARound * course.uses; ++step) {
                draw(rounds, course.batch, random, batch);
                squares.add(optimiser.step(
                    batch, rateAt(course, played + (step * course.batch / course.uses))));
            }
        });
        players.adopt(network);
        played += fresh.size();
        rounds.push_back(std::move(fresh));
        if (rounds.size() > std::min(2 + (++roundsPlayed / forgetting), mostRoundsRemembered)) {
            rounds.pop_front();
        }
        if (const std::int64_t due = played * reportsInACourse / course.positions;
            report && due > reports) {
            report(played, std::sqrt(squares.mean()), network);
            reports = due;
            squares = {};
        }
    }
    return network;
}

}  // namespace vimanam::train
