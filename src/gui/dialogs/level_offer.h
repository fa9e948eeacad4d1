#pragma once

#include <QWidget>

#include "app/app_model.h"
#include "app/learn/progress.h"

class QBoxLayout;

namespace vimanam {

/// A suggestion of a level, with a button that starts a game of the chosen rules against it.
class LevelOffer : public QWidget {
    Q_OBJECT

public:
    LevelOffer(AppModel& model, const TrackRecord& progress, const GameChoice& choice);
};

/// Puts one above the last item of the layout, if the game in hand has ended and its player's
/// results call for another level.
void offerAnotherLevel(AppModel& model, QBoxLayout& layout);

}  // namespace vimanam
