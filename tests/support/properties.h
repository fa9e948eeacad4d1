#pragma once

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/detail/TestListenerAdapter.h>

#include <sstream>
#include <string>
#include <unordered_map>

#include "core/game.h"

// RapidCheck, seeded so that every run is the same.
namespace vimanam::support {

/// Draws from `lowest` to `highest`. Call it inside a property.
inline int drawnNumber(int lowest, int highest) {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(lowest, highest + 1));
}

inline std::uint64_t drawnSeed() {
    return *rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>());
}

/// Draws a value for every house rule but the number of seats.
inline RuleSet withDrawnHouseRules(RuleSet rules) {
    for (const HouseRule& rule : rules.game().houseRules) {
        if (rule.name != "seats") {
            rules.setAndFit(rule.name, rule.text(drawnNumber(rule.lowest, rule.highest)));
        }
    }
    RC_LOG() << rules.preset().name << ' ' << rules.spelledOut() << '\n';
    return rules;
}

/// Fails the running test, with the smallest case found, unless the property holds `runs` times.
template <typename Property>
void expectAlways(int runs, Property property) {
    rc::detail::TestParams parameters;
    parameters.seed = 1;
    parameters.maxSuccess = runs;
    rc::detail::TestListenerAdapter quiet;
    const std::unordered_map<std::string, rc::detail::Reproduce> noReruns;
    const rc::detail::TestResult result = rc::detail::checkTestable(
        std::move(property), rc::detail::TestMetadata{}, parameters, quiet, noReruns);
    std::ostringstream report;
    rc::detail::printResultMessage(result, report);
    EXPECT_TRUE(result.is<rc::detail::SuccessResult>()) << report.str();
}

}  // namespace vimanam::support
