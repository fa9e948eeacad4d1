#include "gui/start/contest_box.h"

#include "app/wording/terms.h"
#include "core/setup.h"

namespace vimanam {

ContestBox::ContestBox(QWidget* parent) : QComboBox(parent) {
    setAccessibleName(tr("How many games?"));
    for (const int games : Contest::lengths) {
        addItem(contestTitle(games), games);
    }
}

}  // namespace vimanam
