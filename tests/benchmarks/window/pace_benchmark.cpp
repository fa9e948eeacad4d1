#include <benchmark/benchmark.h>

#include <algorithm>
#include <vector>

#include "app/play/game_choice.h"
#include "gui/start/pace.h"

namespace vimanam {
namespace {

/// How long a newcomer's first game keeps them waiting for a real choice.
void firstChoice(benchmark::State& state) {
    Setup setup = standardChoice().setup;
    std::vector<double> waits;
    for ([[maybe_unused]] auto round : state) {
        ++setup.seed;
        const Pace pace = paceOf(setup);
        waits.push_back(pace.secondsToFirstChoice.value_or(pace.seconds));
    }
    std::sort(waits.begin(), waits.end());
    state.counters["median_s"] = waits[waits.size() / 2];
    state.counters["ninth_decile_s"] = waits[waits.size() * 9 / 10];
}

BENCHMARK(firstChoice)->Iterations(2000);

}  // namespace
}  // namespace vimanam
