#pragma once

#include <QObject>
#include <QStackedWidget>

#include <map>
#include <typeindex>
#include <utility>

#include "app/play/controller.h"
#include "app/storage/settings.h"
#include "gui/dialogs/dialog_host.h"
#include "gui/navigation/page.h"

class QDialog;

namespace vimanam {

/// Knows the window's pages by their types, and which page and dialogs show. The game is held
/// whenever it is out of sight, and comes into sight when another is taken in hand.
class Navigator : public QObject {
    Q_OBJECT

public:
    Navigator(Controller& controller, Settings& settings, QStackedWidget& stack);

    /// The one page of this type. On first use it is made from the arguments and a parent.
    template <typename Kind, typename... Arguments>
    Kind& page(Arguments&&... arguments) {
        Page*& known = pages_[typeid(Kind)];
        if (known == nullptr) {
            known = new Kind(std::forward<Arguments>(arguments)..., &stack_);
            stack_.addWidget(known);
        }
        return static_cast<Kind&>(*known);
    }
    /// Null until it has been made.
    template <typename Kind>
    [[nodiscard]] Kind* find() const {
        const auto found = pages_.find(typeid(Kind));
        return found == pages_.end() ? nullptr : static_cast<Kind*>(found->second);
    }
    template <typename Kind>
    [[nodiscard]] bool isShowing() const {
        return qobject_cast<Kind*>(stack_.currentWidget()) != nullptr;
    }

    /// Names the two pages that all others lead back to, and shows the first.
    void begin(Page& start, Page& game);
    /// Each closes the dialogs that are open.
    void show(Page& page);
    void showStart() { show(*start_); }
    void showGame() { show(*game_); }
    /// The Classroom screen. Pages that are opened from it lead back to it.
    void showHub(Page& hub);
    /// To the Classroom screen if that was the way here, or else to the game, or the start screen.
    void goBack();
    /// A lesson leads the page in sight, until another is shown.
    void lead();
    [[nodiscard]] bool goesBackToHub() const {
        return hub_ != nullptr && (isPastHub_ || current().isLed());
    }
    [[nodiscard]] bool isAtHub() const { return stack_.currentWidget() == hub_; }

    [[nodiscard]] QWidget* window() const { return stack_.window(); }
    [[nodiscard]] DialogHost& dialogs() const { return *dialogs_; }
    /// For the file choosers, which start in the folder that was used last.
    [[nodiscard]] Settings& settings() const { return settings_; }
    [[nodiscard]] Page& current() const;
    /// The top dialog or, with none, the page.
    [[nodiscard]] QWidget& front() const;
    [[nodiscard]] bool isAtStart() const { return stack_.currentWidget() == start_; }
    [[nodiscard]] bool isAtGame() const { return stack_.currentWidget() == game_; }
    /// Whether the game is in sight, so that its commands should work.
    [[nodiscard]] bool isPlaying() const;

    void showMessage(const QString& title, const QString& text) const;
    /// Holds the game until a dialog of the system's is finished.
    void waitFor(const QDialog& dialog);

signals:
    /// The page or the dialogs are different.
    void changed();

private:
    void turnTo(Page& page);
    void followGameInHand();
    void follow();

    Controller& controller_;
    Settings& settings_;
    QStackedWidget& stack_;
    DialogHost* dialogs_;
    std::map<std::type_index, Page*> pages_;
    Page* start_ = nullptr;
    Page* game_ = nullptr;
    Page* hub_ = nullptr;
    /// It was shown more lately than the game or the start screen.
    bool isPastHub_ = false;
};

}  // namespace vimanam
