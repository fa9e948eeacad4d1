#include "classroom/shell_class.h"

#include <algorithm>
#include <map>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace vimanam {
namespace {

/// The first group that is not `taken` and that `incoming` should replace, or groups.size().
std::size_t slotFor(const Group& incoming, const std::vector<Group>& groups,
                    const std::vector<bool>& taken) {
    std::size_t blank = groups.size();
    for (std::size_t at = 0; at < groups.size(); ++at) {
        if (taken[at]) {
            continue;
        }
        if (!incoming.name.empty() && lowered(groups[at].name) == lowered(incoming.name)) {
            return at;
        }
        if (groups[at].name.empty() && groups[at].throws() == 0) {
            blank = std::min(blank, at);
        }
    }
    return blank;
}

}  // namespace

Tally Group::tally() const {
    Tally typed(counts.size());
    std::transform(counts.begin(), counts.end(), typed.begin(),
                   [](std::optional<int> count) { return count.value_or(0); });
    return typed;
}

TotalCheck checkTotal(const Group& group, int throwsAsked) {
    const auto missing = std::count(group.counts.begin(), group.counts.end(), std::nullopt);
    if (missing == std::ssize(group.counts)) {
        return TotalCheck::Blank;
    }
    if (group.throws() < throwsAsked) {
        return missing > 0 ? TotalCheck::Unfinished : TotalCheck::TooFew;
    }
    return group.throws() == throwsAsked ? TotalCheck::Right : TotalCheck::TooMany;
}

std::optional<int> usualThrows(std::span<const Group> groups) {
    std::map<int, int> groupsByTotal;
    int counted = 0;
    for (const Group& group : groups) {
        if (group.throws() > 0) {
            ++groupsByTotal[group.throws()];
            ++counted;
        }
    }
    for (const auto& [total, sharing] : groupsByTotal) {
        if (2 * sharing > counted) {
            return total;
        }
    }
    return std::nullopt;
}

Group& ShellClass::addGroup(std::string groupName) {
    if (std::ssize(groups) >= mostGroups) {
        throw InputError(translate("Lab", "A class can have at most %1 groups.").arg(mostGroups));
    }
    groups.push_back({std::move(groupName), std::vector<std::optional<int>>(shells + 1)});
    return groups.back();
}

void ShellClass::merge(std::span<const Group> incoming) {
    ShellClass merged = *this;
    std::vector<bool> taken(mostGroups);
    for (const Group& group : incoming) {
        if (const int theirs = static_cast<int>(group.counts.size()) - 1; theirs != merged.shells) {
            if (throwsIn(merged.pooled()) > 0) {
                throw InputError(
                    translate("Lab",
                              "These counts go up to %1 mouths up, but this class's go up to %2. "
                              "Check the columns, or start a new class.")
                        .arg(theirs)
                        .arg(merged.shells));
            }
            merged.shells = theirs;
            merged.predictions.resize(group.counts.size());
            for (Group& waiting : merged.groups) {
                waiting.counts.resize(group.counts.size());
            }
        }
        const std::size_t slot = slotFor(group, merged.groups, taken);
        (slot == merged.groups.size() ? merged.addGroup() : merged.groups[slot]) = group;
        taken[slot] = true;
    }
    *this = std::move(merged);
}

Tally ShellClass::pooled() const {
    Tally sum(shells + 1);
    for (const Group& group : groups) {
        for (int mouths = 0; mouths <= shells; ++mouths) {
            sum[mouths] += group.counts.at(mouths).value_or(0);
        }
    }
    return sum;
}

}  // namespace vimanam
