#include "train/solution.h"

#include <fstream>

#include "train/solver.h"

namespace vimanam::train {

Solution::Solution(const Rules& rules) : Solution(rules, Solver(rules).tableInMemory()) {}

Solution::Solution(const Rules& rules, std::unique_ptr<std::istream> table)
    : sides_(rules), reader_(readerFor(rules, sides_, std::move(table))) {}

Chances Solution::evaluate(const Position& position) const {
    const Seat mover = position.mover();
    const Seat other = position.seatAfter(mover);
    const std::scoped_lock lock(mutex_);
    Chances chances{};
    chances[mover] = reader_->chance(sides_.find(position, mover), sides_.find(position, other));
    chances[other] = 1 - chances[mover];
    return chances;
}

std::unique_ptr<std::istream> openTable(const std::filesystem::path& path) {
    auto file = std::make_unique<std::ifstream>();
    file->rdbuf()->pubsetbuf(nullptr, 0);
    file->open(path, std::ios::binary);
    if (!*file) {
        throw InputError(translate("Commands", "\"%1\" cannot be read.").arg(path.string()));
    }
    return file;
}

}  // namespace vimanam::train
