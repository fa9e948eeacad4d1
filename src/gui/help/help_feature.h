#pragma once

#include <functional>

#include "app/app_model.h"
#include "gui/navigation/feature.h"

class QMenuBar;

namespace vimanam {

class ReadingDialog;

/// The pages to read: the rules, the keys, results, and where the game and the program come from.
class HelpFeature : public Feature {
    Q_OBJECT

public:
    struct Commands {
        Command* howToPlay;
        Command* keys;
        Command* results;
        Command* heritage;
        Command* teaching;
        Command* about;
    };

    /// The page of keys is read from the menus.
    HelpFeature(Navigator& navigator, AppModel& model, const QMenuBar& menus);

    [[nodiscard]] const Commands& commands() const { return commands_; }

signals:
    void lessonWanted(const vimanam::Game& game);

private:
    void showHowToPlay();
    void showKeys();
    void showResults() { showResultsPage(0); }
    void showResultsPage(int page);
    void showHeritage();
    void showTeaching();
    void showAbout();
    void show(const QString& title, int width, const std::function<void(ReadingDialog&)>& write);

    AppModel& model_;
    const QMenuBar& menus_;
    Commands commands_{};
};

}  // namespace vimanam
