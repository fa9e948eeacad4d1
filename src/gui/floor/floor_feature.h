#pragma once

#include <string>

#include "app/classroom/floor_game.h"
#include "gui/input/command.h"
#include "gui/navigation/board_host.h"
#include "gui/navigation/feature.h"
#include "gui/navigation/navigator.h"

namespace vimanam {

class AppModel;

/// Human Amdavad: setting it up, saying who walks where, and ranking the teams when time is up.
class FloorFeature : public Feature {
    Q_OBJECT

public:
    FloorFeature(Navigator& navigator, AppModel& model, BoardHost& board);

    void showSetUp();

signals:
    void paperWanted(int teams);
    void resumeWanted(const std::string& file);
    void finished();

protected:
    void refresh() override;

private:
    /// Makes this the last round or, once it is over, shows the ranking again.
    void finish();
    void showRanking();

    AppModel& model_;
    FloorClock clock_;
    Command* finish_;
    bool hasRanked_ = false;
};

}  // namespace vimanam
