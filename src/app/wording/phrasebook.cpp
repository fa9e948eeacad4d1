#include "app/wording/phrasebook.h"

#include "app/wording/amdavad/words.h"
#include "app/wording/coil/words.h"
#include "app/wording/vimanam/words.h"

namespace vimanam {

Phrasebook phrasebookFor(const Game& game) {
    static const std::map<std::string_view, Phrasebook (*)()> books{
        {"vimanam", games::vimanam::phrasebook},
        {"amdavad", games::amdavad::phrasebook},
        {"coil", games::coil::phrasebook},
    };
    return books.at(game.name)();
}

}  // namespace vimanam
