// Finding the counts with no headings to go by. A column of roll numbers or of totals then looks
// like any other, so the columns are believed only if they add up, or have the shape of throws.

#include <algorithm>
#include <cmath>
#include <functional>
#include <numeric>
#include <set>

#include "classroom/proposal/labels.h"
#include "classroom/proposal/tally_parts.h"
#include "probability/estimate.h"

namespace vimanam::proposal {
namespace {

/// Shells that are bent as much as the tally suggests.
Dice shellsBehind(const Tally& tally) {
    const long percent = std::lround(100 * estimateMouthUp(tally).value_or(MouthEstimate{}).chance);
    return shellDice(static_cast<int>(tally.size()) - 1,
                     std::clamp(static_cast<int>(percent), 1, 99));
}

/// The log-likelihood of the tally, given that shells are seldom bent by over 8 in 100.
double likelihoodOf(const Tally& tally) {
    double sum =
        -std::pow((estimateMouthUp(tally).value_or(MouthEstimate{}).chance - 0.5) / 0.08, 2) / 2;
    for (const Bar& bar : bars(shellsBehind(tally), tally)) {
        sum += bar.count * std::log(bar.chance);
    }
    return sum;
}

class CellGuess {
public:
    explicit CellGuess(Draft& draft) : draft_(draft) {}

    bool mark() {
        findRows();
        findColumns();
        if (columns_.empty()) {
            return false;
        }
        const bool hasTotals = trimToTotals();
        if (!hasTotals) {
            trimGroupNumbers();
        }
        const int sharing = draft_.rowsSharingTotal(rows_, columns_);
        const bool addsUp = hasTotals || (sharing > 1 && 2 * sharing > std::ssize(rows_));
        std::vector<int> numbered = askAboutNumberedHeadings();
        askAboutGaps();
        if (numbered.empty() && looksLikeSquaresMoved()) {
            draft_.ask(Doubt::Layout,
                       translate("Lab",
                                 "The numbers suggest that these headings are the squares moved, "
                                 "with no mouths up last."),
                       draft_.rowLine(*headingRow_));
            numbered.resize(columns_.size());
            std::iota(numbered.begin(), numbered.end() - 1, 1);
        } else if (std::ssize(columns_) > mostShells + 1 || columns_.size() < 2 ||
                   !isBelievable(addsUp)) {
            draft_.ask(
                Doubt::Layout,
                translate("Lab",
                          "No headings say whether the counts begin here, with 0 mouths up."),
                draft_.columnLine(columns_.front()));
        }
        for (int at = 0; at < std::ssize(columns_) && at <= mostShells; ++at) {
            draft_.markColumn(columns_[at], {Use::Count, numbered.empty() ? at : numbered[at]});
        }
        markSideColumns(draft_, headingRow_, rows_, columns_);
        return addsUp;
    }

private:
    /// The rows of counts, and the row that heads them: a wide one above, or numbers that climb.
    void findRows() {
        std::size_t most = 0;
        for (int row = 0; row < draft_.height(); ++row) {
            most = std::max(most, draft_.countsIn(row).size());
        }
        rows_ = draft_.rows([&](int row) {
            return draft_.countsIn(row).size() >= (most > 4 ? 3 : 2) &&
                   labelKind(draft_.labelOf(row)) < Label::Summary;
        });
        for (int row = rows_.empty() ? -1 : rows_.front(); row >= 0 && !headingRow_; --row) {
            const std::vector<int> values = draft_.valuesIn(row, draft_.countsIn(row));
            const bool climbs = values.size() > 3 && values.back() <= std::ssize(values) + 2 &&
                                std::adjacent_find(values.begin(), values.end(),
                                                   std::greater_equal()) == values.end();
            if (!draft_.isKept(row) &&
                (row < rows_.front() ? draft_.filledIn(row).size() >= most
                                     : climbs || isNameHeading(draft_.labelOf(row)))) {
                headingRow_ = row;
                draft_.markRow(row, Use::Headings);
                std::erase(rows_, row);
            }
        }
    }

    /// Those that mostly hold counts, but for any before the names.
    void findColumns() {
        for (int column = 0; column < draft_.width(); ++column) {
            const int words = howMany(rows_, [&](int row) { return draft_.hasWords(row, column); });
            const int counts =
                howMany(rows_, [&](int row) { return draft_.at(row, column).count.has_value(); });
            if (words > counts ? columns_.size() < 3
                               : words > 0 && columns_.empty() && lastName_ < 0) {
                columns_.clear();
                lastName_ = column;
            } else if (counts > 0 && counts >= words) {
                columns_.push_back(column);
            }
        }
    }

    /// Keeps the longest run of columns whose sums stand in another column.
    bool trimToTotals() {
        for (int spare = 1; spare <= 4 && spare + 3 <= std::ssize(columns_); ++spare) {
            for (int before = 0; before <= spare; ++before) {
                const Places run(columns_.begin() + before, columns_.end() - (spare - before));
                const auto isTotal = [&](int column) {
                    return (column < run.front() || column > run.back()) &&
                           draft_.holdsTotals(rows_, run, column);
                };
                if ((spare == 1 || isUsualWidth(run.size())) && anyOf(columns_, isTotal)) {
                    columns_ = run;
                    return true;
                }
            }
        }
        return false;
    }

    /// Drops a first column that runs 1, 2, 3, or without which the groups all share a total.
    void trimGroupNumbers() {
        const Places rest(columns_.begin() + 1, columns_.end());
        int place = 0;
        const bool isSerial = allOf(
            rows_, [&](int row) { return draft_.at(row, columns_.front()).count == ++place; });
        const bool evensOut = rows_.size() > 2 &&
                              draft_.rowsSharingTotal(rows_, rest) == std::ssize(rows_) &&
                              draft_.rowsSharingTotal(rows_, columns_) == 1;
        if (rest.size() > 2 &&
            (evensOut ||
             (isSerial && (place > 3 || (lastName_ < 0 && isUsualWidth(rest.size())))))) {
            if (!isSerial && !isUsualWidth(rest.size())) {
                draft_.ask(
                    Doubt::Layout,
                    translate(
                        "Lab",
                        "The groups' totals agree only without it, so it may not hold counts."),
                    draft_.columnLine(columns_.front()));
            }
            columns_ = rest;
        }
    }

    /// Headings such as 1 to 6, which miss some numbers out. Returns them if they could be mouths.
    std::vector<int> askAboutNumberedHeadings() {
        std::vector<int> numbers;
        for (const int column : headingRow_ ? columns_ : Places()) {
            if (const std::vector<int> found = numbersIn(draft_.textAt(*headingRow_, column));
                !found.empty()) {
                numbers.push_back(found.back());
            }
        }
        const std::set<int> distinct(numbers.begin(), numbers.end());
        if (distinct.size() < 4) {
            return {};
        }
        draft_.ask(Doubt::Layout,
                   translate("Lab",
                             "These headings do not name each number of mouths up once, from 0. "
                             "For six shells use 0, 1, 2, 3, 4, 5, 6."),
                   draft_.rowLine(*headingRow_));
        return distinct.size() == columns_.size() && *distinct.rbegin() <= 6 ? numbers
                                                                             : std::vector<int>();
    }

    /// A column with no counts may be a margin, or a throw that never came.
    void askAboutGaps() {
        const auto reaches = [&](int row) { return draft_.at(row, columns_.back()).isWritten; };
        const bool mostReach = 2 * howMany(rows_, reaches) >= std::ssize(rows_);
        const auto odd = std::find_if(rows_.begin(), rows_.end(),
                                      [&](int row) { return reaches(row) != mostReach; });
        const Places gaps = draft_.columns([&](int column) {
            return column > lastName_ &&
                   column <= columns_.back() + (isUsualWidth(columns_.size()) ? 0 : 1) &&
                   allOf(rows_, [&](int row) {
                       return draft_.at(row, column).isWritten && !draft_.at(row, column).count;
                   });
        });
        if (odd != rows_.end()) {
            draft_.ask(Doubt::Layout,
                       translate("Lab",
                                 "It does not have as many counts as the others. Write 0 for a "
                                 "throw that never came."),
                       draft_.rowLine(*odd));
        } else if (!gaps.empty() && columns_.size() != 7) {
            draft_.ask(
                Doubt::Layout,
                translate(
                    "Lab",
                    "It holds no counts. Write 0 in it if it is for a throw that never came."),
                draft_.columnLine(gaps.front()));
        }
    }

    /// Headings that we cannot read may be the squares moved, which end with no mouths up.
    [[nodiscard]] bool looksLikeSquaresMoved() const {
        const Tally pooled = draft_.columnSums(rows_, columns_);
        Tally bySquares = pooled;
        std::rotate(bySquares.begin(), bySquares.end() - 1, bySquares.end());
        return headingRow_ && isUsualWidth(columns_.size()) &&
               likelihoodOf(bySquares) >= likelihoodOf(pooled);
    }

    [[nodiscard]] bool isBelievable(bool addsUp) const {
        const Tally pooled = draft_.columnSums(rows_, columns_);
        const bool hasShape =
            fairnessOfTally(shellsBehind(pooled), pooled).verdict != Verdict::VeryUnusual;
        const bool couldBeThrows = allOf(rows_, [&](int row) {
            return allOf(draft_.valuesIn(row, columns_), [](int value) { return value <= 6; });
        });
        // A tally has little at its ends, but a short list of single throws is level all along.
        if (couldBeThrows && pooled.size() > 4 &&
            5 * (pooled.front() + pooled.back()) > throwsIn(pooled)) {
            return false;
        }
        if (!isUsualWidth(columns_.size())) {
            return hasShape && !headingRow_ && (addsUp || (lastName_ >= 0 && columns_.size() < 7));
        }
        return !draft_.addsUpCrosswise(rows_, columns_) &&
               (hasShape || (!headingRow_ && (addsUp || !couldBeThrows)));
    }

    Draft& draft_;
    Places rows_;
    Places columns_;
    std::optional<int> headingRow_;
    /// The last column of words before the counts, or -1.
    int lastName_ = -1;
};

}  // namespace

bool markByCells(Draft& draft) {
    return CellGuess(draft).mark();
}

}  // namespace vimanam::proposal
