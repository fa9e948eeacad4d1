#include "games/catalogue.h"

#include <array>

#include "games/amdavad/game.h"
#include "games/coil/game.h"
#include "games/vimanam/game.h"

namespace vimanam {

Catalogue catalogue() {
    static const std::array all{games::vimanam::game(), games::amdavad::game(),
                                games::coil::game()};
    return all;
}

}  // namespace vimanam
