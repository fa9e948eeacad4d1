#pragma once

#include <QList>
#include <QObject>

#include "app/play/controller.h"
#include "gui/navigation/page.h"
#include "gui/play/move_picker.h"
#include "gui/play/play_commands.h"
#include "gui/play/prompt.h"
#include "gui/play/side_panel.h"

namespace vimanam {

/// Carries out the answer to the prompt, whether it comes from the panel's buttons, the number
/// keys, the arrows and Enter, or a clicker.
class PromptAnswerer : public QObject {
    Q_OBJECT

public:
    PromptAnswerer(Page& page, SidePanel& panel, MovePicker& picker, Controller& controller,
                   const PlayCommands& commands);

    void setPrompt(Prompt prompt);
    /// Gives up the keys during an animation, and while another panel has the side panel's place.
    void refresh();

private:
    void choose(int number);
    void pressPrimary() const;
    /// Space, when no throw is due: it plays the only move, or presses the big button.
    void goOn();
    /// Enter.
    void confirm();
    void markNext() { mark(1); }
    void markPrevious() { mark(-1); }
    void mark(int by);
    /// The clicker's buttons. Forward does the next thing: it throws, or plays the marked choice.
    /// Back marks the next choice or, with nothing to choose, looks one throw back or turns to the
    /// lesson that leads the page.
    void clickForward();
    void clickBack();
    [[nodiscard]] bool isLookingBack() const;

    Page& page_;
    SidePanel& panel_;
    MovePicker& picker_;
    Controller& controller_;
    const PlayCommands& commands_;
    Prompt prompt_;
    QList<Command*> answerKeys_;
    Command* goOn_;
};

}  // namespace vimanam
