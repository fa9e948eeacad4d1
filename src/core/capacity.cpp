#include "core/capacity.h"

#include <stdexcept>
#include <string>

namespace vimanam {

void checkCapacity(std::string_view what, long long needed, int capacity) {
    if (needed > capacity) {
        throw std::length_error(std::string(what) + ": the game needs " + std::to_string(needed) +
                                ", and the limit is " + std::to_string(capacity));
    }
}

}  // namespace vimanam
