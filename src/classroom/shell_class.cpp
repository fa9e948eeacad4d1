#include "classroom/shell_class.h"

#include <algorithm>
#include <map>
#include <set>
#include <utility>

#include "core/error.h"
#include "core/text.h"

namespace vimanam {
namespace {

/// For each incoming group, the index of the group that it replaces.
std::vector<std::optional<std::size_t>> slotsFor(std::span<const Group> incoming,
                                                 const std::vector<Group>& groups) {
    std::vector<std::optional<std::size_t>> slots(incoming.size());
    std::vector<bool> taken(groups.size());
    const auto pairOff = [&](const auto& fits) {
        for (std::size_t from = 0; from < incoming.size(); ++from) {
            for (std::size_t to = 0; to < groups.size() && !slots[from]; ++to) {
                if (!taken[to] && fits(from, to)) {
                    slots[from] = to;
                    taken[to] = true;
                }
            }
        }
    };
    pairOff([&](std::size_t from, std::size_t to) {
        const std::string& name = incoming[from].name;
        return name.size() == groups[to].name.size() &&
               (name.empty() ? incoming[from].tally() == groups[to].tally()
                             : lowered(name) == lowered(groups[to].name));
    });
    std::size_t inPlace = 0;
    for (std::size_t from = 0; from < incoming.size(); ++from) {
        inPlace += slots[from] == from && groups[from].throws() > 0 ? 1 : 0;
    }
    const bool isSameClass = inPlace > 0 && 2 * inPlace >= groups.size();
    pairOff([&](std::size_t from, std::size_t to) {
        return isSameClass && from == to && groups[to].name.empty();
    });
    pairOff([&](std::size_t /*from*/, std::size_t to) {
        return groups[to].name.empty() && groups[to].throws() == 0;
    });
    return slots;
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

void ShellClass::addGame(const std::string& file) {
    constexpr std::size_t gamesKept = 8;
    std::erase(games, file);
    games.push_back(file);
    if (games.size() > gamesKept) {
        games.erase(games.begin());
    }
}

std::vector<std::string> ShellClass::everyone() const {
    std::vector<std::string> all = children;
    // Two children may share a name, so each of the list stands for only one member.
    std::multiset<std::string> listed(children.begin(), children.end());
    for (const Team& team : teams) {
        for (const std::string& member : team.members) {
            if (listed.extract(member).empty()) {
                all.push_back(member);
            }
        }
    }
    return all;
}

int ShellClass::sheets() const {
    const int wanted = pairs > 0 ? pairs : (static_cast<int>(children.size()) + 1) / 2;
    return std::max(wanted, static_cast<int>(groups.size()));
}

void ShellClass::removeGroup(int index) {
    const Group blank{{}, std::vector<std::optional<int>>(shells + 1)};
    groups.at(index) = blank;
    while (!groups.empty() && groups.back() == blank) {
        groups.pop_back();
    }
}

Group& ShellClass::addGroup(std::string groupName) {
    if (std::ssize(groups) >= mostGroups) {
        throw InputError(translate("Lab", "A class can have at most %1 groups.").arg(mostGroups));
    }
    groups.push_back({std::move(groupName), std::vector<std::optional<int>>(shells + 1)});
    return groups.back();
}

int ShellClass::merge(std::span<const Group> incoming) {
    ShellClass merged = *this;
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
    }
    const std::vector<std::optional<std::size_t>> slots = slotsFor(incoming, merged.groups);
    int replaced = 0;
    for (std::size_t at = 0; at < incoming.size(); ++at) {
        Group& slot = slots[at] ? merged.groups[*slots[at]] : merged.addGroup();
        replaced += slot.throws() > 0 ? 1 : 0;
        slot = incoming[at];
    }
    *this = std::move(merged);
    return replaced;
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
