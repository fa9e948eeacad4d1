#include <algorithm>
#include <ctime>
#include <iomanip>
#include <ostream>

#include "ai/network_evaluator.h"
#include "ai/network_file.h"
#include "cli/files.h"
#include "core/text.h"
#include "train/commands.h"
#include "train/optimiser.h"
#include "train/trainer.h"

namespace vimanam::train {
namespace {

std::vector<int> widthsIn(const cli::Arguments& arguments) {
    const std::string text = arguments.text("--layers").value_or("128,64,32");
    std::vector<int> widths;
    for (const std::string_view width : split(text, ',')) {
        widths.push_back(wholeNumber(width).value_or(0));
    }
    if (!Network::allows(widths)) {
        throw InputError(
            translate("Commands", "Give up to %1 layers, each a multiple of %2 units up to %3.")
                .arg(Network::mostLayers)
                .arg(Matrix::chunk)
                .arg(Network::mostUnits));
    }
    return widths;
}

void learn(const cli::Arguments& arguments, const cli::Console& console) {
    constexpr int variants = 1200;
    const RuleSet rules = arguments.ruleSet();
    Random random(arguments.seed());
    const auto number = [&arguments](std::string_view name, int lowest, int highest, int usual) {
        return static_cast<int>(arguments.number(name, lowest, highest).value_or(usual));
    };
    const Course course{
        .subjects = syllabusFor(rules, number("--share", 0, 100, 0) / 100.0, variants, random),
        .positions = std::int64_t{1000} * number("--thousands", 1, 100'000'000, 0),
        .memory = number("--memory", 1, 10'000'000, 500'000),
        .rate = static_cast<float>(number("--rate", 1, 100'000, 2000)) / 1e6F,
        .lambda = static_cast<float>(number("--lambda", 0, 100, 70)) / 100,
        .uses = number("--uses", 1, 100, 4),
        .batch = number("--batch", 16, 65'536, 1024)};
    const std::optional<std::string> from = arguments.text("--from");
    const int inputs = encoderFor(*rules.build())->inputCount();
    const std::vector<int> widths = widthsIn(arguments);
    const Network start = from ? grown(parseNetwork(cli::readBytes(*from)), inputs, widths, random)
                               : randomNetwork(inputs, widths, random);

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
                {"--layers", "The units in each layer, 128,64,32 unless given"},
                {"--rate", "The highest learning rate in millionths, 2000 unless given"},
                {"--lambda", "The percentage of an error passed back at first, 70 unless given"},
                {"--memory", "The most recent positions to learn from, 500000 unless given"},
                {"--uses", "How often a position is learnt from, 4 unless given"},
                {"--batch", "The positions for each change to the weights, 1024 unless given"},
                {"--seed", "1 unless given"},
            }),
            learn};
}

}  // namespace vimanam::train
