// Telling the groups from the rows that are worked out from them: totals, shares and the like.

#include <algorithm>
#include <functional>
#include <set>

#include "classroom/cell_values.h"
#include "classroom/proposal/labels.h"
#include "classroom/proposal/tally_parts.h"
#include "classroom/proposal/workings.h"
#include "classroom/shell_class.h"
#include "core/text.h"

namespace vimanam::proposal {
namespace {

class GroupGuess {
public:
    explicit GroupGuess(Draft& draft)
        : draft_(draft), counts_(draft.marks().fieldsFor(Use::Count)) {
        const auto mouthsOf = [&draft](int column) { return draft.marks().fields[column].mouths; };
        std::sort(counts_.begin(), counts_.end(),
                  [&](int a, int b) { return mouthsOf(a) < mouthsOf(b); });
        draft.setShells(counts_.empty() ? 6 : std::max(1, mouthsOf(counts_.back())));
        const Places headings = draft.headingRows();
        headingRow_ = headings.empty() ? -1 : headings.front();
    }

    void mark() {
        for (int row = 0; row < draft_.height() && !counts_.empty(); ++row) {
            if (draft_.marks().records[row].use != Use::Headings && !draft_.filledIn(row).empty()) {
                sortRow(row);
            }
        }
        if (groups_.empty() && totals_.size() == 1) {
            std::swap(groups_, totals_);
        }
        // A labelled total that fits shows that every other row is a group.
        const bool isVouched =
            anyOf(totals_, [&](int row) { return tallyOf(row) == sumOf(groups_); });
        if (!isVouched && counts_.size() > 1 && std::ssize(counts_) <= mostShells + 1 &&
            std::ssize(groups_) <= 2 * mostGroups) {
            weed(&GroupGuess::leaveOutIfWorkedOut);
            // Shares of the whole class fit only once the other workings are gone.
            weed(&GroupGuess::leaveOutIfWorkedOut);
            leaveOutSums();
            weed(&GroupGuess::leaveOutIfOutOfLine);
        }
        for (const int row : groups_) {
            draft_.markRow(row, Use::Record,
                           labelKind(nameOf(row)) == Label::Plain
                               ? Message{}
                               : translate("Lab", "Despite its name, it was counted as a group."));
        }
        for (const int row : totals_) {
            if (tallyOf(row) == sumOf(groups_)) {
                leaveOutAsSum(row);
            } else {
                const bool isLikeGroup =
                    groups_.size() > 1 && throwsOf(row) == usualThrows(groups_);
                leaveOut(
                    row,
                    translate("Lab", "It is named like a total, but is not the sum of the groups."),
                    isLikeGroup ? Doubt::Record : Doubt::None);
            }
        }
        askAboutStrays();
    }

private:
    [[nodiscard]] Tally tallyOf(int row) const { return draft_.valuesIn(row, counts_); }
    [[nodiscard]] int throwsOf(int row) const { return draft_.sumIn(row, counts_); }
    [[nodiscard]] Tally sumOf(const Places& rows) const { return draft_.columnSums(rows, counts_); }

    [[nodiscard]] std::string_view nameOf(int row) const {
        const std::string_view name = names_.empty() ? "" : draft_.textAt(row, names_.front());
        return name.empty() && labelKind(draft_.labelOf(row)) != Label::Plain ? draft_.labelOf(row)
                                                                              : name;
    }

    /// None, or one in another script, which may well say "total".
    [[nodiscard]] bool hasUnreadableName(int row) const {
        return nameOf(row).empty() || charactersIn(nameOf(row)) < std::ssize(nameOf(row));
    }

    /// The middle one of their totals.
    [[nodiscard]] int usualThrows(const Places& rows) const {
        std::multiset<int> totals;
        for (const int row : rows) {
            totals.insert(throwsOf(row));
        }
        totals.erase(0);
        return totals.empty() ? largestCount
                              : *std::next(totals.begin(), (std::ssize(totals) - 1) / 2);
    }

    void leaveOut(int row, const Message& why, Doubt doubt = Doubt::None) {
        draft_.markRow(row, Use::LeftOut, why, doubt);
    }
    void leaveOutAsSum(int row) {
        leaveOut(row,
                 translate("Lab", "It is the sum of other groups, so it is left out as a total."));
    }

    void sortRow(int row) {
        const auto hasCount = [&](int column) { return draft_.at(row, column).count.has_value(); };
        const auto hasWords = [&](int column) { return draft_.hasWords(row, column); };
        // The columns before the counts on our printed tally sheet.
        const auto isOurHeading = [&](int column) {
            return isOneOf(lowered(draft_.textAt(row, column)),
                           {"tally marks", "tally", "for example"});
        };
        const int half = static_cast<int>(counts_.size() + 1) / 2;
        const int numbers = howMany(counts_, hasCount);
        const auto bad = std::find_if(counts_.begin(), counts_.end(), hasWords);
        const bool hasStrokes = anyOf(counts_, [&](int column) {
            return hasWords(column) && draft_.textAt(row, column).find_first_not_of("|/\\lI ") ==
                                           std::string_view::npos;
        });
        const bool isRemark = numbers == 0 && !hasStrokes && howMany(counts_, hasWords) < half &&
                              !anyOf(draft_.marks().fieldsFor(Use::Total), hasCount);
        const bool isTitle =
            groups_.empty() && numbers < 3 &&
            (headingRow_ < 0 ? numbers < half && !hasCount(counts_.back()) : row < headingRow_);
        const Label label = labelKind(nameOf(row));
        if (draft_.isKept(row)) {
            groups_.push_back(row);
            return;
        }
        if (headingRow_ >= 0 && allOf(counts_, [&](int column) {
                return draft_.textAt(row, column) == draft_.textAt(headingRow_, column);
            })) {
            const bool isSure = label != Label::Plain || numbers == 0 ||
                                draft_.marks().recordAxis == Axis::Columns ||
                                isOneOf(nameOf(row), {"", nameOf(headingRow_)});
            draft_.markRow(
                row, Use::Headings,
                isSure ? Message{} : translate("Lab", "It may be the headings again, or a group."),
                Doubt::Record);
        } else if (label == Label::Total) {
            totals_.push_back(row);
        } else if (label == Label::Summary ||
                   (numbers == 0 && groups_.empty() && anyOf(draft_.filledIn(row), isOurHeading))) {
            leaveOut(row, translate("Lab", "By its name it is no group, so it is left out."));
        } else if (isRemark || (isTitle && !hasStrokes) ||
                   howMany(counts_, [&](int column) {
                       return isFraction(draft_.textAt(row, column));
                   }) >= std::max(2, half)) {
            leaveOut(row, translate("Lab", "It holds no counts, so it is left out."));
        } else if (isNameHeading(nameOf(row))) {
            leaveOut(
                row,
                translate("Lab", "Another table seems to begin here. Keep one table in the sheet."),
                Doubt::Unreadable);
        } else if (bad != counts_.end()) {
            leaveOut(row,
                     translate("Lab", "\"%1\" is not a count. Use a whole number from 0 to %2.")
                         .arg(draft_.textAt(row, *bad))
                         .arg(largestCount),
                     Doubt::Unreadable);
        } else {
            groups_.push_back(row);
        }
    }

    /// Tries each group against the others, from the last up, and drops those that it leaves out.
    void weed(bool (GroupGuess::*leaveOutIf)(int, const Places&)) {
        for (std::size_t at = groups_.size(); at-- > 0 && groups_.size() > 1;) {
            const int row = groups_[at];
            Places others = groups_;
            std::erase(others, row);
            if (throwsOf(row) > 0 && !draft_.isKept(row) && (this->*leaveOutIf)(row, others)) {
                groups_ = others;
            }
        }
    }

    /// From a row near it, or from the whole class.
    [[nodiscard]] bool isWorkedOut(int row, const Places& others, int slips) const {
        constexpr int reach = 8;
        return isWorkedFrom(tallyOf(row), sumOf(others), slips) || anyOf(others, [&](int other) {
                   return std::abs(other - row) <= reach && throwsOf(other) != throwsOf(row) &&
                          isWorkedFrom(tallyOf(row), tallyOf(other), slips);
               });
    }

    bool leaveOutIfWorkedOut(int row, const Places& others) {
        const bool mayNumber = row < headingRow_ || draft_.marks().recordAxis == Axis::Columns;
        const bool isOut =
            (mayNumber && isNumberingOfThrows(tallyOf(row))) || isWorkedOut(row, others, 0);
        if (isOut) {
            leaveOut(
                row,
                translate("Lab", "Its numbers are worked out from the others, so it is left out."));
        }
        return isOut;
    }

    /// A total or a subtotal is the sum of the first groups, or of those just above it, or of all.
    void leaveOutSums() {
        Places kept;
        for (const int row : Places(groups_)) {
            const Tally own = tallyOf(row);
            Tally twice = own;
            std::for_each(twice.begin(), twice.end(), [](int& count) { count *= 2; });
            bool isSum = groups_.size() > 2 && twice == sumOf(groups_);
            for (int size = 2; size <= std::ssize(kept) && !isSum &&
                               2 * throwsOf(row) > size * throwsOf(kept.back()) && own.size() > 4;
                 ++size) {
                isSum = own == sumOf({kept.begin(), kept.begin() + size}) ||
                        own == sumOf({kept.end() - size, kept.end()});
            }
            if (!isSum || throwsOf(row) == 0 || draft_.isKept(row)) {
                kept.push_back(row);
                continue;
            }
            // Of three groups, one may be the sum of the other two by chance.
            const bool isSure = groups_.size() > 3 || labelKind(nameOf(row)) == Label::Hint ||
                                hasUnreadableName(row);
            isSure
                ? leaveOutAsSum(row)
                : leaveOut(
                      row,
                      translate("Lab",
                                "It is exactly the sum of the other groups, so it may be a total."),
                      Doubt::Record);
            std::erase(groups_, row);
        }
    }

    /// Whether no other group is what the theory expects but this, or it is the others' mean.
    [[nodiscard]] bool isTooNeat(int row, const Places& others) const {
        const auto isExpected = [&](int each) { return isAsExpected(tallyOf(each)); };
        const bool isMean = isMeanOf(tallyOf(row), sumOf(others), static_cast<int>(others.size()));
        // A lone group's total looks like a second group, and we cannot read its name.
        const bool isTwin =
            anyOf(others, [&](int other) { return tallyOf(other) == tallyOf(row); });
        return (isMean && (!isTwin || (others.size() == 1 && hasUnreadableName(row)))) ||
               (counts_.size() > 4 && isExpected(row) && !anyOf(others, isExpected));
    }

    /// Whether most of its counts are the others' sums, or all are their highest or their lowest.
    [[nodiscard]] bool isMadeOf(int row, const Places& others) const {
        const auto isSum = [&](int column) {
            return draft_.sumIn(row, {column}) == draft_.columnSums(others, {column}).front();
        };
        const auto isExtreme = [&](const auto& outdoes) {
            return allOf(others,
                         [&](int other) {
                             return allOf(counts_, [&](int column) {
                                 return !outdoes(draft_.sumIn(other, {column}),
                                                 draft_.sumIn(row, {column}));
                             });
                         }) &&
                   allOf(counts_, [&](int column) {
                       return anyOf(others, [&](int other) {
                           return draft_.sumIn(other, {column}) == draft_.sumIn(row, {column});
                       });
                   });
        };
        return others.size() > 1 && counts_.size() > 4 &&
               (3 * howMany(counts_, isSum) > 2 * std::ssize(counts_) ||
                isExtreme(std::greater()) || isExtreme(std::less()));
    }

    /// Whether it may be a class's guess or forecast: its name stands out, and it is symmetrical or
    /// of another size. Or else it is about as large as all the others together.
    [[nodiscard]] bool mayBeForecast(int row, const Places& others, bool isOddSize) const {
        const Tally own = tallyOf(row);
        const bool isSymmetrical =
            own.size() > 4 && std::equal(own.begin(), own.end(), own.rbegin());
        const bool isInOtherScript =
            !nameOf(row).empty() && hasUnreadableName(row) &&
            !anyOf(others, [&](int other) { return hasUnreadableName(other); });
        const int rest = throwsIn(sumOf(others));
        return (isSymmetrical && (isInOtherScript || labelKind(nameOf(row)) == Label::Hint)) ||
               (isOddSize && hasUnreadableName(row) && others.size() > 1 &&
                25 * std::abs(throwsOf(row) - rest) <= rest);
    }

    bool leaveOutIfOutOfLine(int row, const Places& others) {
        const std::string_view name = nameOf(row);
        const bool isHinted = labelKind(name) == Label::Hint;
        const bool isAnyNamed = anyOf(others, [&](int other) { return !nameOf(other).empty(); });
        const bool isInSeries = !isAnyNamed || charactersIn(name) == 1 ||
                                name.find_first_of("0123456789") != std::string_view::npos;
        const int usual = usualThrows(others);
        const bool isOddSize = 6 * std::abs(throwsOf(row) - usual) > usual;
        const bool isBelowTotal =
            !totals_.empty() && row > totals_.back() && totals_.back() > groups_.front();
        const bool isUnvouched =
            isHinted || (name.empty() && others.size() > 1 && 4 * throwsOf(row) > 7 * usual);
        // A footnote such as "Throws, 30" has too much in its first few cells to be half typed.
        const Tally own = tallyOf(row);
        const bool isFootnote = own.size() > 4 && !draft_.at(row, counts_[3]).count &&
                                own[0] + own[1] + own[2] == throwsOf(row) &&
                                (throwsOf(row) > usual || (own[0] > 3 && own[0] == throwsOf(row)));
        const bool isNeat =
            (isHinted || (throwsOf(row) > 15 && (isOddSize || row == groups_.back()))) &&
            isTooNeat(row, others);
        if (isNeat && (isHinted || (name.empty() && isAnyNamed))) {
            leaveOut(row,
                     translate("Lab",
                               "It is an average or what the theory expects, so it is left out."));
        } else if (isNeat && !isInSeries && counts_.size() > 4) {
            leaveOut(row,
                     translate("Lab",
                               "It is just the average or what the theory expects, so it may not "
                               "be real throws."),
                     Doubt::Record);
        } else if (row < headingRow_ || isFootnote || mayBeForecast(row, others, isOddSize) ||
                   (isBelowTotal && throwsOf(row) != usual) ||
                   (isOddSize && (isUnvouched || isMadeOf(row, others) ||
                                  (throwsOf(row) > 15 && isWorkedOut(row, others, 1))))) {
            leaveOut(
                row,
                translate("Lab", "It may be a group, or something worked out, such as a total."),
                Doubt::Record);
        } else {
            return false;
        }
        return true;
    }

    /// A number just after the counts, under no heading, is often a count that has slipped along.
    void askAboutStrays() {
        const int next = counts_.empty() ? draft_.width()
                                         : *std::max_element(counts_.begin(), counts_.end()) + 1;
        if (next == draft_.width() || headingRow_ < 0 ||
            !draft_.textAt(headingRow_, next).empty() ||
            draft_.marks().fields[next].use != Use::LeftOut) {
            return;
        }
        if (anyOf(groups_, [&](int row) {
                return draft_.at(row, next).count.value_or(throwsOf(row)) != throwsOf(row);
            })) {
            draft_.markColumn(
                next, {},
                translate("Lab", "It has no heading, and is not the total of the counts."),
                Doubt::Unreadable);
        }
    }

    Draft& draft_;
    /// By rising mouths up.
    Places counts_;
    Places names_ = draft_.marks().fieldsFor(Use::Name);
    /// -1 if there is none.
    int headingRow_ = -1;
    Places groups_;
    /// The rows that are labelled as totals.
    Places totals_;
};

}  // namespace

void markGroups(Draft& draft) {
    GroupGuess(draft).mark();
}

}  // namespace vimanam::proposal
