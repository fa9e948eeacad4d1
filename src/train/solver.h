#pragma once

#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "train/excerpt.h"
#include "train/partner.h"
#include "train/table_format.h"

namespace vimanam::train {

/// Works out the exact win chances of a game of Vimanam with few coins.
///
/// Only a cut takes play backwards. So given the chances just after every cut, one sweep from the
/// end of the game finds all the others, and needs only its latest tiles to do so. The chances
/// after cuts are all that is kept from sweep to sweep.
class Solver {
public:
    /// Throws InputError if the rules are not Vimanam's, or if the table would be too large.
    explicit Solver(const Rules& rules);

    /// Goes once through the positions with both gates open, which alone can come round again.
    void sweep();
    [[nodiscard]] int sweeps() const { return sweeps_; }
    /// The largest change in the latest sweep. No chance differs by more from the mean of those
    /// that follow it.
    [[nodiscard]] float residual() const { return residual_; }
    [[nodiscard]] bool isSettled() const { return residual_ <= 1e-6F; }

    /// Sweeps until it is settled. Then it sweeps once more, and through the positions with a gate
    /// shut, writing as it goes. The stream must let it seek anywhere up to the format's length.
    void writeTable(std::ostream& out);
    [[nodiscard]] std::unique_ptr<std::istream> tableInMemory();
    [[nodiscard]] const TableFormat& format() const { return format_; }

    /// All that resume() needs, on the same kind of machine.
    [[nodiscard]] std::string progress() const;
    /// Throws InputError unless the bytes are whole, and for these rules.
    void resume(std::string_view progress);

private:
    /// A column of a tile whose side has a coin on some place.
    struct Occupant {
        int column = 0;
        /// The column in `afterCuts_` of the side with that coin cut.
        int afterCut = 0;
    };

    /// Returns the largest change to a chance after a cut.
    float sweepLayer(Range ownRanks, Range otherRanks, std::ostream* out);
    void weighMoves(int ownRank, int otherRank);
    void markArrivals(int ownRank, int otherRank);
    void write(int ownRank, int otherRank, std::ostream& out);
    [[nodiscard]] std::optional<Tile>& tileOf(int ownRank, int otherRank) {
        return tiles_[(ownRank * sides_.rankCount()) + otherRank];
    }

    SideTable sides_;
    TableFormat format_;
    Excerpt afterCuts_;
    /// Only while the table is written.
    std::optional<Excerpt> afterTruces_;
    /// By rank and place.
    std::vector<std::vector<std::vector<Occupant>>> occupants_;
    std::vector<std::optional<Tile>> tiles_;
    /// A row of sure wins, as wide as any tile.
    std::vector<float> wins_;
    Partner partner_;
    int sweeps_ = 0;
    float residual_ = 1;
};

}  // namespace vimanam::train
