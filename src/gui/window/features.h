#pragma once

#include "app/app_model.h"
#include "gui/classroom/classroom_feature.h"
#include "gui/floor/floor_feature.h"
#include "gui/help/help_feature.h"
#include "gui/lab/lab_feature.h"
#include "gui/learn/learn_feature.h"
#include "gui/play/play_feature.h"
#include "gui/practise/practise_feature.h"
#include "gui/preferences/preferences_feature.h"
#include "gui/print/print_feature.h"
#include "gui/review/review_feature.h"
#include "gui/start/start_feature.h"
#include "gui/teach/teach_feature.h"

class QMenuBar;

namespace vimanam {

/// Every feature of the window, each handed what it uses and joined to the others by signals.
struct Features {
    Features(Navigator& navigator, AppModel& model, const QMenuBar& menus);

    /// Hands a game, a sheet of tallies or a deck to its feature.
    void openDropped(const QString& path);

    StartFeature start;
    PlayFeature play;
    ReviewFeature review;
    LearnFeature learn;
    PractiseFeature practise;
    ClassroomFeature classroom;
    LabFeature lab;
    TeachFeature teach;
    FloorFeature floor;
    PrintFeature print;
    PreferencesFeature preferences;
    HelpFeature help;
};

}  // namespace vimanam
