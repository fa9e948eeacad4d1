#pragma once

#include <gmock/gmock.h>

#include <QCoreApplication>
#include <QTemporaryDir>
#include <QThread>

#include <memory>

#include "app/app_model.h"
#include "games/catalogue.h"
#include "support/qt_printing.h"

namespace vimanam {

/// The program below its window, over an empty home folder, with a view that shows at once.
class ModelTest : public testing::Test {
protected:
    [[nodiscard]] std::unique_ptr<AppModel> anotherCopy() const {
        auto copy = std::make_unique<AppModel>(
            Folders{home.filePath("என் ஆட்டம்"), home.filePath("settings")});
        copy->settings().changeForNow([](Preferences& now) { now.automation.forcedMoves = false; });
        Controller& its = copy->controller();
        QObject::connect(&its, &Controller::announced, &its,
                         [&its](const Announcement& shown) { its.finishShowing(shown.ticket); });
        return copy;
    }

    void start(Player second, std::uint64_t seed = 1) const {
        GameChoice choice{vimanam::Setup(RuleSet(catalogue(), "quick"))};
        choice.setup.seats[1].player = second;
        model->seedNextGame(seed);
        model->start(choice);
        settle(controller());
    }

    static void settle(const Controller& which) {
        while (which.phase() == Phase::Deciding || which.phase() == Phase::Thinking) {
            // Asked to wait for more, Windows does so even after delivering the last event.
            QCoreApplication::processEvents();
            QThread::yieldCurrentThread();
        }
    }

    /// Throws, or plays the first move, that many times or until the game is over.
    static void act(Controller& which, int times) {
        for (settle(which); times > 0 && which.phase() != Phase::Over; --times) {
            if (which.phase() == Phase::AwaitingThrow) {
                which.throwDice();
            } else {
                which.play(which.match().moves()[0]);
            }
            settle(which);
        }
    }

    [[nodiscard]] Controller& controller() const { return model->controller(); }
    [[nodiscard]] const Match& match() const { return controller().match(); }

    QTemporaryDir home;
    std::unique_ptr<AppModel> model = anotherCopy();
};

}  // namespace vimanam
