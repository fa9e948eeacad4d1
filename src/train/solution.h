#pragma once

#include <filesystem>
#include <istream>
#include <memory>
#include <mutex>

#include "ai/evaluator.h"
#include "train/table_reader.h"

namespace vimanam::train {

/// The exact win chance of every position of a game of Vimanam with few coins.
class Solution final : public Evaluator {
public:
    /// Solves the game in memory. Throws InputError if the rules are not Vimanam's, or if the table
    /// would be too large.
    explicit Solution(const Rules& rules);
    /// Looks chances up in what a Solver wrote, as they are needed. Throws InputError unless it is
    /// whole and for these rules.
    Solution(const Rules& rules, std::unique_ptr<std::istream> table);

    [[nodiscard]] Chances evaluate(const Position& position) const override;

private:
    SideTable sides_;
    mutable std::mutex mutex_;
    std::unique_ptr<TableReader> reader_;
};

/// For reading a few bytes here and there. Throws InputError if there is no such file.
[[nodiscard]] std::unique_ptr<std::istream> openTable(const std::filesystem::path& path);

}  // namespace vimanam::train
