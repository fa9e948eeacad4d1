#pragma once

#include <optional>
#include <vector>

#include "classroom/proposal/draft.h"

// The steps of proposeTallies(): find what the columns hold, and then which rows are groups.
namespace vimanam::proposal {

/// A row that numbers the columns of counts.
struct Headings {
    int row = 0;
    /// From left to right.
    Places columns;
    /// The mouths up that each column counts.
    std::vector<int> mouths;
    /// False for a few bare numbers, which may run 0, 1, 2 by chance.
    bool areFirm = false;
};

/// The game is played with four shells or six.
[[nodiscard]] inline bool isUsualWidth(std::size_t counts) {
    return counts == 5 || counts == 7;
}

/// A row near the top that names each of 0, 1, 2... mouths up once.
[[nodiscard]] std::optional<Headings> findHeadings(const Draft& draft);
void markByHeadings(Draft& draft, Headings headings);
/// Marks nothing, and returns false, unless each row is a list of one group's throws.
bool markThrowLists(Draft& draft);
/// For a sheet with neither. Returns whether the groups' totals agree.
bool markByCells(Draft& draft);
/// Marks the names and the totals among the columns that are still left out.
void markSideColumns(Draft& draft, std::optional<int> headingRow, const Places& rows,
                     const Places& counts);

/// Once the columns are marked as counts, or as throws.
void markGroups(Draft& draft);
void markThrowers(Draft& draft);

}  // namespace vimanam::proposal
