#include "gui/navigation/navigator.h"

#include <QDialog>

#include "gui/dialogs/message_dialog.h"

namespace vimanam {

Navigator::Navigator(Controller& controller, Settings& settings, QStackedWidget& stack)
    : controller_(controller),
      settings_(settings),
      stack_(stack),
      dialogs_(new DialogHost(&stack)) {}

void Navigator::begin(Page& start, Page& game) {
    start_ = &start;
    game_ = &game;
    connect(dialogs_, &DialogHost::changed, this, &Navigator::follow);
    connect(&controller_, &Controller::replaced, this, &Navigator::followGameInHand);
    showStart();
}

Page& Navigator::current() const {
    return *static_cast<Page*>(stack_.currentWidget());
}

QWidget& Navigator::front() const {
    QWidget* const dialog = dialogs_->top();
    return dialog != nullptr ? *dialog : current();
}

bool Navigator::isPlaying() const {
    const Dialog* const dialog = dialogs_->top();
    return controller_.hasGame() && isAtGame() && (dialog == nullptr || !dialog->coversGame());
}

void Navigator::followGameInHand() {
    if (controller_.hasGame()) {
        showGame();
    } else {
        // The dialog that deleted the game stays open.
        if (isAtGame()) {
            turnTo(*start_);
        }
        follow();
    }
}

void Navigator::follow() {
    const bool bare = dialogs_->top() == nullptr;
    controller_.setHeld(Hold::Covered, !bare || !isAtGame());
    if (bare) {
        current().comeIntoSight();
        current().setFocus();
    }
    emit changed();
}

void Navigator::show(Page& page) {
    turnTo(page);
    dialogs_->dismissAll();
    follow();
}

void Navigator::turnTo(Page& page) {
    if (&page != &current() && current().isLed()) {
        current().setLed(false);
    }
    isPastHub_ = &page == hub_ || (isPastHub_ && &page != start_ && &page != game_);
    stack_.setCurrentWidget(&page);
}

void Navigator::showHub(Page& hub) {
    hub_ = &hub;
    show(hub);
}

void Navigator::goBack() {
    if (goesBackToHub()) {
        show(*hub_);
    } else {
        controller_.hasGame() ? showGame() : showStart();
    }
}

void Navigator::lead() {
    current().setLed(true);
    emit changed();
}

void Navigator::showMessage(const QString& title, const QString& text) const {
    dialogs_->open<MessageDialog>(MessageDialog::Content{title, text});
}

void Navigator::waitFor(const QDialog& dialog) {
    controller_.setHeld(Hold::FileDialog, true);
    connect(&dialog, &QDialog::finished, this,
            [this] { controller_.setHeld(Hold::FileDialog, false); });
}

}  // namespace vimanam
