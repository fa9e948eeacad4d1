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

/// Above the last item of the layout, tells how the people played in the game that has ended, and
/// which level to play next.
void addSkillAndNextLevel(AppModel& model, QBoxLayout& layout);

}  // namespace vimanam
