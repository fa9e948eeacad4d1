#pragma once

#include <gmock/gmock.h>

#include <QTemporaryDir>

#include <functional>
#include <memory>
#include <stdexcept>

#include "gui/play/game_page.h"
#include "gui/window/features.h"
#include "gui/window/main_window.h"
#include "support/qt_printing.h"

namespace vimanam {

/// The real window at 1024 by 768 over an empty home folder. Clicks and keys go to the window
/// system's window, so they are routed, covered and filtered as a person's would be.
class WindowTest : public testing::Test {
protected:
    /// Starts the program, or quits it and starts it again. The speed is instant unless given.
    void launch(const QString& flags = {});
    void quit();
    /// Two people, or these `players`, at a position, with `thrown` waiting to be played unless
    /// it is negative. `rules` is a preset followed by any house rules.
    void launchAt(const QString& rules, const QString& position, int thrown,
                  const QString& players = "human,human");

    [[nodiscard]] Controller& controller() const { return model->controller(); }
    [[nodiscard]] const Match& match() const { return controller().match(); }
    [[nodiscard]] Navigator& navigator() const { return window->navigator(); }
    [[nodiscard]] GamePage& gamePage() const { return *navigator().find<GamePage>(); }
    [[nodiscard]] BoardView& board() const { return gamePage().board(); }
    [[nodiscard]] std::string positionNow() const;

    /// The visible widget of that name: in the top dialog, if there is one.
    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const QString& name) const {
        const QWidget* const dialog = navigator().dialogs().top();
        for (Widget* const widget :
             (dialog != nullptr ? dialog : window.get())->findChildren<Widget*>(name)) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        throw std::runtime_error("nothing visible is called " + name.toStdString());
    }
    /// Of a visible label.
    [[nodiscard]] std::string textOf(const QString& name) const;

    /// Runs the event loop until the condition holds, and throws if it never does.
    static void waitUntil(const std::function<bool()>& condition);
    /// Until the game waits for a person, or is over.
    void settle() const;

    void press(int key, Qt::KeyboardModifiers modifiers = {}) const;
    void click(const QWidget* widget) const;
    void click(const QString& name) const { click(find(name)); }
    void clickBoard(QPointF point) const;
    void dragOnBoard(QPointF from, QPointF to) const;
    /// Triggers the menu action of that name, which must be enabled.
    void choose(const QString& action) const;

    [[nodiscard]] QPointF pointOf(Piece piece) const;
    [[nodiscard]] QPointF pointOfStep(Seat seat, int step) const;
    void expectSceneEqualsModel() const;

    /// Otherwise a person is asked for forced moves too, so that a test decides when each is made.
    bool asNewcomer = false;
    QTemporaryDir home;
    std::unique_ptr<AppModel> model;
    std::unique_ptr<MainWindow> window;
};

}  // namespace vimanam
