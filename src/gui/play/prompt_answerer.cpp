#include "gui/play/prompt_answerer.h"

#include <algorithm>
#include <utility>

namespace vimanam {

PromptAnswerer::PromptAnswerer(Page& page, SidePanel& panel, MovePicker& picker,
                               Controller& controller, const PlayCommands& commands)
    : page_(page),
      panel_(panel),
      picker_(picker),
      controller_(controller),
      commands_(commands),
      answerKeys_(addNumberCommands(&page, this, &PromptAnswerer::choose)),
      goOn_(addCommand(&page, {.keys = {Qt::Key_Space}}, this, &PromptAnswerer::goOn)) {
    page.addAction(commands.throwDice);
    answerKeys_ << addCommand(&page, {.keys = {Qt::Key_Return}}, this, &PromptAnswerer::confirm)
                << addCommand(&page, {.keys = {Qt::Key_Down}, .repeats = true}, this,
                              &PromptAnswerer::markNext)
                << addCommand(&page, {.keys = {Qt::Key_Up}, .repeats = true}, this,
                              &PromptAnswerer::markPrevious)
                << addCommand(&page, {.keys = {Qt::Key_Escape}}, &page,
                              qOverload<>(&QWidget::setFocus));
    addCommand(&page, {.keys = {Qt::Key_PageDown}}, this, &PromptAnswerer::clickForward);
    addCommand(&page, {.keys = {Qt::Key_PageUp}}, this, &PromptAnswerer::clickBack);
    connect(&panel.choices(), &ChoiceList::picked, this, &PromptAnswerer::choose);
    connect(&panel, &SidePanel::primaryPressed, this, &PromptAnswerer::pressPrimary);
    connect(&controller, &Controller::changed, this, &PromptAnswerer::refresh);
}

void PromptAnswerer::setPrompt(Prompt prompt) {
    prompt_ = std::move(prompt);
    panel_.setPrompt(prompt_);
}

void PromptAnswerer::refresh() {
    const bool asking = !panel_.isHidden() && controller_.phase() != Phase::Showing;
    for (Command* const key : std::as_const(answerKeys_)) {
        key->setEnabled(asking);
    }
    goOn_->setEnabled(asking && controller_.phase() != Phase::AwaitingThrow);
}

void PromptAnswerer::choose(int number) {
    // Where nothing is numbered 0, that key is the tenth.
    const auto found =
        prompt_.meanings.find(number == 0 && !prompt_.meanings.contains(0) ? 10 : number);
    if (found == prompt_.meanings.end()) {
        return;
    }
    // A copy, since the answer replaces the prompt.
    const Prompt::Meaning meaning = found->second;
    if (const Move* const move = std::get_if<Move>(&meaning)) {
        controller_.play(*move);
    } else if (const Throw* const thrown = std::get_if<Throw>(&meaning)) {
        controller_.enterThrow(*thrown);
    } else {
        std::get<Command*>(meaning)->trigger();
    }
}

void PromptAnswerer::pressPrimary() const {
    if (prompt_.primary != nullptr) {
        prompt_.primary->trigger();
    }
}

void PromptAnswerer::goOn() {
    if (prompt_.choices.size() == 1) {
        choose(prompt_.choices.front().number);
    } else {
        picker_.remindToMove();
        pressPrimary();
    }
}

void PromptAnswerer::confirm() {
    if (controller_.phase() != Phase::AwaitingMove) {
        pressPrimary();
    } else if (picker_.highlighted() || prompt_.choices.size() == 1) {
        choose(picker_.highlighted().value_or(0) + 1);
    } else {
        markNext();
    }
}

void PromptAnswerer::mark(int by) {
    const std::vector<int> numbers = panel_.choices().numbers();
    const int count = static_cast<int>(numbers.size());
    if (count == 0) {
        return;
    }
    const auto lit =
        std::find(numbers.begin(), numbers.end(), picker_.highlighted().value_or(-2) + 1);
    const int from =
        lit != numbers.end() ? static_cast<int>(lit - numbers.begin()) : std::min(0, -by);
    page_.setFocus();
    picker_.highlight(numbers[(from + by + count) % count] - 1);
}

bool PromptAnswerer::isLookingBack() const {
    return controller_.phase() == Phase::Browsing || panel_.isHidden();
}

void PromptAnswerer::clickForward() {
    if (page_.skipAnimation()) {
        return;
    }
    if (isLookingBack()) {
        commands_.stepForward->trigger();
    } else if (const std::optional<int> marked = panel_.choices().focused()) {
        choose(*marked);
    } else if (prompt_.choices.size() == 1) {
        choose(prompt_.choices.front().number);
    } else if (!prompt_.choices.empty()) {
        panel_.choices().focusNext();
    } else if (controller_.phase() != Phase::Over) {
        pressPrimary();
    } else {
        emit page_.ranOut(1);
    }
}

void PromptAnswerer::clickBack() {
    if (page_.skipAnimation()) {
        return;
    }
    if (page_.isLed() && !isLookingBack() && prompt_.choices.size() < 2) {
        emit page_.ranOut(-1);
    } else if (isLookingBack() || prompt_.choices.size() < 2) {
        commands_.stepBack->trigger();
    } else {
        panel_.choices().focusNext();
    }
}

}  // namespace vimanam
