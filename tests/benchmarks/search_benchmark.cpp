// How long the computer player takes, over the choices of games between two `strong` players.

#include <benchmark/benchmark.h>

#include <chrono>
#include <ctime>
#include <future>
#include <thread>

#include "ai/review.h"
#include "ai/series.h"
#include "core/notation.h"
#include "support/playing.h"

namespace vimanam {
namespace {

constexpr int sampleSize = 200;

Series strongSeries(const Rules& rules) {
    return {rules, std::vector(rules.traits().seats, Player::Strong), 1};
}

/// Drawn evenly from the throws of twenty games that leave a choice.
std::vector<Situation> sampleOfChoices(const Rules& rules) {
    std::vector<Situation> all;
    for (int game = 0; game < 20; ++game) {
        strongSeries(rules).play(game, [&](const Position& position, Throw thrown, Move) {
            if (rules.moves(position, thrown).size() > 1) {
                all.push_back({position, thrown});
            }
        });
    }
    Random random(1);
    std::vector<Situation> sample(sampleSize);
    for (Situation& situation : sample) {
        situation = all[random.below(static_cast<int>(all.size()))];
    }
    return sample;
}

/// Times `work` on each choice of the sample, and notes the longest processor time.
template <typename Work>
void overChoices(benchmark::State& state, std::string_view choice, const Work& work) {
    const std::shared_ptr<const Rules> rules = support::ruleSetOf(choice).build();
    const std::vector<Situation> sample = sampleOfChoices(*rules);
    std::clock_t longest = 0;
    std::size_t index = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const std::clock_t start = std::clock();
        work(*rules, sample[index++ % sample.size()]);
        longest = std::max(longest, std::clock() - start);
    }
    state.counters["longest_ms"] = 1000.0 * static_cast<double>(longest) / CLOCKS_PER_SEC;
}

void choose(benchmark::State& state, Player player, std::string_view choice) {
    overChoices(state, choice, [player](const Rules& rules, const Situation& at) {
        benchmark::DoNotOptimize(chooseMove(rules, at.position, at.thrown, player, 0));
    });
}

void adviseOn(benchmark::State& state, std::string_view choice) {
    overChoices(state, choice, [](const Rules& rules, const Situation& at) {
        benchmark::DoNotOptimize(advise(rules, at.position, at.thrown));
    });
}

/// From the flag being set, a millisecond into the master's thinking, to its answer.
void cancelMaster(benchmark::State& state) {
    using Clock = std::chrono::steady_clock;
    const std::shared_ptr<const Rules> rules = support::ruleSetOf("family").build();
    const std::vector<Situation> sample = sampleOfChoices(*rules);
    double longest = 0;
    std::size_t index = 0;
    for ([[maybe_unused]] auto iteration : state) {
        const Situation& at = sample[index++ % sample.size()];
        CancelFlag cancel = false;
        std::future<Clock::time_point> answered = std::async(std::launch::async, [&] {
            benchmark::DoNotOptimize(
                chooseMove(*rules, at.position, at.thrown, Player::Master, 0, &cancel));
            return Clock::now();
        });
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
        const Clock::time_point asked = Clock::now();
        cancel = true;
        const double wait = std::chrono::duration<double>(answered.get() - asked).count();
        state.SetIterationTime(std::max(wait, 0.0));
        longest = std::max(longest, wait);
    }
    state.counters["longest_ms"] = 1000 * longest;
}

void reviewClassic(benchmark::State& state) {
    Match match{Setup(support::ruleSetOf("classic"))};
    strongSeries(match.rules()).play(0, [&match](const Position&, Throw thrown, Move move) {
        match.play(Toss{thrown});
        match.play(move);
    });
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(review(match));
    }
    state.counters["throws"] = match.state().throws;
}

void glance(benchmark::State& state) {
    const std::shared_ptr<const Rules> rules = support::ruleSetOf("classic").build();
    const std::vector<Situation> sample = sampleOfChoices(*rules);
    const std::shared_ptr<const Evaluator> evaluator = evaluatorFor(*rules);
    std::size_t index = 0;
    for ([[maybe_unused]] auto iteration : state) {
        benchmark::DoNotOptimize(evaluator->evaluate(sample[index++ % sample.size()].position));
    }
}

void wholeSample(benchmark::internal::Benchmark* timed) {
    timed->Iterations(sampleSize)->Unit(benchmark::kMillisecond);
}

BENCHMARK(glance);
BENCHMARK_CAPTURE(choose, expert_classic, Player::Expert, "classic")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, expert_three, Player::Expert, "classic coins=3")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, expert_family, Player::Expert, "family")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, master_classic, Player::Master, "classic")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, master_three, Player::Master, "classic coins=3")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, master_family, Player::Master, "family")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, master_amdavad, Player::Master, "amdavad seats=4")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, master_coil, Player::Master, "coil-short")->Apply(wholeSample);
BENCHMARK_CAPTURE(choose, master_coil_six, Player::Master, "coil seats=6")->Apply(wholeSample);
BENCHMARK_CAPTURE(adviseOn, classic, "classic")->Apply(wholeSample);
BENCHMARK(cancelMaster)->Apply(wholeSample)->UseManualTime();
BENCHMARK(reviewClassic)->Iterations(1)->Unit(benchmark::kMillisecond);

}  // namespace
}  // namespace vimanam
