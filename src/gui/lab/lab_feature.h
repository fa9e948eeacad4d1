#pragma once

#include "app/lab/class_book.h"
#include "classroom/lesson_plan.h"
#include "gui/navigation/feature.h"

namespace vimanam {

class LabPage;

/// The shell lab, in which a class predicts, throws and pools its throws.
class LabFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* shellLab;
    };

    LabFeature(Navigator& navigator, ClassBook& book, const Controller& controller,
               Settings& settings);

    [[nodiscard]] const Commands& commands() const { return commands_; }
    /// Shows the lab, and previews a sheet of tallies.
    void openSheet(const QString& path);
    void showTopic(LabTopic topic);
    /// Names the class in hand, or picks another, over whatever page is in sight.
    void showClasses();

signals:
    void gameWanted(const vimanam::GameChoice& choice);

protected:
    void refresh() override;

private:
    LabPage& page();
    void showLab();
    /// One with shells that land as the class's did.
    void offerGame();

    ClassBook& book_;
    const Controller& controller_;
    Settings& settings_;
    Commands commands_{};
};

}  // namespace vimanam
