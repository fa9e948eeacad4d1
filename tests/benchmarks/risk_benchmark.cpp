#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>

#include "probability/risk.h"
#include "support/playing.h"

namespace vimanam {
namespace {

/// One iteration finds the risk to the whole of the side that throws next, in
/// the next position of a seeded random game in which that risk is not zero.
void riskInPlay(benchmark::State& state, const char* ruleText, Horizon horizon) {
    const auto rules = support::ruleSetOf(ruleText).build();
    Random random(1);
    Position position = rules->start();
    double worstGap = 0;
    double gaps = 0;
    double finished = 0;
    double slowest = 0;
    while (state.KeepRunning()) {
        Risk risk;
        std::chrono::duration<double> took{};
        while (risk.chance.isZero()) {
            for (int skipped = 0; skipped < 5 || position.isOver(); ++skipped) {
                position = position.isOver() ? rules->start() : position;
                const Throw thrown = rules->dice().fromBits(random.next());
                const MoveList moves = rules->moves(position, thrown);
                position = rules->after(position, thrown, support::anyMove(moves, random));
            }
            const auto began = std::chrono::steady_clock::now();
            risk = riskToSide(*rules, position, position.seatAfter(position.mover()), horizon);
            took = std::chrono::steady_clock::now() - began;
        }
        state.SetIterationTime(took.count());
        slowest = std::max(slowest, took.count());
        worstGap = std::max(worstGap, risk.atMost - risk.chance.value());
        gaps += risk.atMost - risk.chance.value();
        finished += risk.movesCounted ? 0 : 1;
    }
    state.counters["finished"] = {finished, benchmark::Counter::kAvgIterations};
    state.counters["mean gap"] = {gaps, benchmark::Counter::kAvgIterations};
    state.counters["worst gap"] = worstGap;
    state.counters["slowest"] = slowest;
}

void hundredPositions(benchmark::internal::Benchmark* run) {
    run->Iterations(100)->UseManualTime()->Unit(benchmark::kMillisecond);
}

BENCHMARK_CAPTURE(riskInPlay, familyNextThrow, "family", Horizon::NextThrow)
    ->Apply(hundredPositions);
BENCHMARK_CAPTURE(riskInPlay, quick, "quick", Horizon::WholeTurn)->Apply(hundredPositions);
BENCHMARK_CAPTURE(riskInPlay, classic, "classic", Horizon::WholeTurn)->Apply(hundredPositions);
BENCHMARK_CAPTURE(riskInPlay, family, "family", Horizon::WholeTurn)->Apply(hundredPositions);
BENCHMARK_CAPTURE(riskInPlay, bent, "classic coins=12 mouth=20", Horizon::WholeTurn)
    ->Apply(hundredPositions);
BENCHMARK_CAPTURE(riskInPlay, amdavad, "amdavad seats=4", Horizon::WholeTurn)
    ->Apply(hundredPositions);

}  // namespace
}  // namespace vimanam
