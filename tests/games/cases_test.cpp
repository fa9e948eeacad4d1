// The answers in tests/cases were worked out by a separate program.

#include "games/table.h"
#include "support/files.h"

namespace vimanam {
namespace {

/// Calls check(table, question, answer) for each case in the file, and returns how many it had.
template <typename Check>
int forEachCase(std::string_view file, Check check) {
    const std::string text = support::bytesOf(support::testFile(file));
    std::optional<Table> table;
    int count = 0;
    for (const std::string_view line : lines(text)) {
        if (line.starts_with('[')) {
            table.emplace(line.substr(1, line.size() - 2));
        } else if (!line.empty() && !line.starts_with('#')) {
            SCOPED_TRACE(line);
            const std::vector<std::string_view> sides = split(line, '=');
            check(table.value(), sides.at(0), sides.at(1));
            ++count;
        }
    }
    return count;
}

long long perft(const Rules& rules, const Position& position, int depth) {
    if (depth == 0 || position.isOver()) {
        return 1;
    }
    long long leaves = 0;
    for (const Outcome& outcome : rules.dice().outcomes()) {
        for (const Move move : rules.moves(position, outcome.thrown)) {
            leaves += perft(rules, rules.after(position, outcome.thrown, move), depth - 1);
        }
    }
    return leaves;
}

TEST(Cases, Moves) {
    const auto check = [](const Table& table, std::string_view situation, std::string_view answer) {
        const std::string moves = table.moves(situation);
        Texts found;
        for (const std::string_view move : words(moves)) {
            found.push_back(std::string(move) + ' ' + table.after(situation, move));
        }
        EXPECT_THAT(found, testing::UnorderedElementsAreArray(split(answer, ';')));
    };
    EXPECT_EQ(forEachCase("cases/moves.txt", check), 208);
}

TEST(Cases, Perft) {
    const auto check = [](const Table& table, std::string_view position, std::string_view answer) {
        int depth = 0;
        for (const std::string_view leaves : words(answer)) {
            EXPECT_EQ(perft(table.rules(), table.position(position), ++depth), wholeNumber(leaves));
        }
    };
    EXPECT_EQ(forEachCase("cases/perft.txt", check), 18);
}

}  // namespace
}  // namespace vimanam
