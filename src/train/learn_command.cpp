#include <algorithm>
#include <ctime>
#include <iomanip>
#include <ostream>

#include "ai/network_evaluator.h"
#include "ai/network_file.h"
#include "cli/files.h"
#include "train/commands.h"
#include "train/optimiser.h"
#include "train/trainer.h"

namespace vimanam::train {
namespace {

void learn(const cli::Arguments& arguments, const cli::Console& console) {
    constexpr int variants = 600;
    const RuleSet rules = arguments.ruleSet();
    Random random(arguments.seed());
    const auto share = static_cast<double>(arguments.number("--share", 0, 100).value_or(0)) / 100;
    const std::int64_t positions =
        arguments.number("--thousands", 1, 100'000'000).value_or(0) * 1000;
    const std::int64_t usualMemory = std::min<std::int64_t>(positions / 15, 1'000'000);
    const Course course{
        .subjects = syllabusFor(rules, share, variants, random),
        .positions = positions,
        .memory = arguments.number("--memory", 1, 10'000'000).value_or(usualMemory),
        .rate = static_cast<float>(arguments.number("--rate", 1, 100'000).value_or(1000)) / 1e6F,
        .lambda = static_cast<float>(arguments.number("--lambda", 0, 100).value_or(70)) / 100};
    const std::optional<std::string> from = arguments.text("--from");
    const Network start = from ? parseNetwork(cli::readBytes(*from))
                               : randomNetwork(encoderFor(*rules.build())->inputCount(), random);

    const std::string out = arguments.text("--out").value_or("");
    const auto report = [&](std::int64_t played, double error, const Network& network) {
        cli::writeBytes(out, networkBytes(network));
        console.out << played << " positions, error " << std::fixed << std::setprecision(5) << error
                    << ", " << std::clock() / CLOCKS_PER_SEC << " s\n"
                    << std::flush;
    };
    cli::writeBytes(out, networkBytes(trained(start, course, random, report)));
}

}  // namespace

cli::Command learnCommand() {
    return {"learn", "Train the network for these rules and their variants by self-play",
            cli::withRuleOptions({
                {.name = "--out", .help = "The .network file to write", .required = true},
                {.name = "--thousands", .help = "Thousands of positions to play", .required = true},
                {"--share", "The percentage of them under exactly these rules, 0 unless given"},
                {"--from", "A network to start from"},
                {"--rate", "The first learning rate in millionths, 1000 unless given"},
                {"--lambda", "The percentage of an error passed back a throw, 70 unless given"},
                {"--memory", "The latest positions to learn from, a fifteenth unless given"},
                {"--seed", "1 unless given"},
            }),
            learn};
}

}  // namespace vimanam::train
