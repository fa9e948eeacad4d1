#pragma once

#include <algorithm>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "probability/shells.h"

// A class: its children, teams and real throws. Whoever edits these values keeps to the limits, as
// the readers do.
namespace vimanam {

inline constexpr int mostGroups = 500;
/// In characters, for a name that is typed or read from a sheet. A saved class may hold longer.
inline constexpr int longestGroupName = 100;
/// For one count, one prediction, and the throws asked of a group.
inline constexpr int largestCount = 100'000;

inline constexpr int mostChildren = 200;

struct Team {
    /// UTF-8 on one line, as are the members. It may be empty.
    std::string name;
    std::vector<std::string> members;

    bool operator==(const Team&) const = default;
};

/// Some children who throw together. Its place in the class is the number on its sheet.
struct Group {
    /// UTF-8 on one line. It may be empty.
    std::string name;
    /// For 0, 1, 2... mouths up: one more than there are shells. Nothing where none is typed yet.
    std::vector<std::optional<int>> counts;

    /// A count that is not typed is 0.
    [[nodiscard]] Tally tally() const;
    [[nodiscard]] int throws() const { return throwsIn(tally()); }

    bool operator==(const Group&) const = default;
};

enum class TotalCheck : std::uint8_t {
    Blank,       ///< Nothing is typed.
    Unfinished,  ///< Short, but some counts are still to come.
    Right,
    TooFew,
    TooMany,
};

[[nodiscard]] TotalCheck checkTotal(const Group& group, int throwsAsked);
/// The total that most groups with throws have, for a sheet that does not say what was asked.
/// Nothing unless more than half of them share it.
[[nodiscard]] std::optional<int> usualThrows(std::span<const Group> groups);

struct ShellClass {
    /// UTF-8 on one line.
    std::string name;
    int shells = 6;
    /// Of each group.
    int throwsAsked = 30;
    /// How many children expect each number of mouths up to be the commonest.
    Tally predictions = Tally(shells + 1);
    std::vector<Group> groups;
    std::vector<std::string> children;
    /// One for each seat that the class has filled.
    std::vector<Team> teams;
    /// How many tally sheets the teacher has asked for, or 0.
    int pairs = 0;
    /// The names of its last few games' files among the stored games, newest last. Any may be gone.
    std::vector<std::string> games;
    /// For each lesson that was left part of the way, its scene.
    std::map<std::string, int> lessonPlaces;

    /// Makes it the newest of the games, and forgets the oldest if there are too many.
    void addGame(const std::string& file);

    /// The children, and then the members of teams who are not among them.
    [[nodiscard]] std::vector<std::string> everyone() const;
    /// The sheets that it needs: as asked for, or one for two children, or one for each group.
    [[nodiscard]] int sheets() const;
    /// The same, but a class that says nothing of its size is taken to have 20 pairs.
    [[nodiscard]] int sheetsToPrint() const {
        return pairs == 0 && children.empty() ? std::max(sheets(), 20) : sheets();
    }
    /// The groups after it keep their numbers, so it stays as a blank one if there are any.
    void removeGroup(int index);

    /// Adds a group with nothing typed. Throws InputError beyond `mostGroups`.
    Group& addGroup(std::string groupName = {});
    /// Takes in groups from a sheet. Each replaces its earlier self, or else a nameless blank
    /// group, or else is added. A group is known by its name. A nameless one is known by its
    /// counts, or by its place if the sheet is this class again. Returns how many were replaced.
    /// A class with no throws yet adopts their number of shells; otherwise another number, or too
    /// many groups, throws InputError and changes nothing.
    int merge(std::span<const Group> incoming);

    /// Every group added up, those with a doubtful total too.
    [[nodiscard]] Tally pooled() const;

    bool operator==(const ShellClass&) const = default;
};

}  // namespace vimanam
