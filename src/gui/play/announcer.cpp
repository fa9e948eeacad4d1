#include "gui/play/announcer.h"

#include <QWidget>

#include "app/wording/spoken.h"
#include "gui/platform/screen_reader.h"

namespace vimanam {

Announcer::Announcer(QWidget& page, const Controller& controller)
    : page_(page), controller_(controller) {
    connect(&controller, &Controller::interrupted, this, [this] {
        told_ = controller_.hasGame() ? controller_.shown() : 0;
        news_.clear();
        lastPrompt_.clear();
    });
}

void Announcer::catchUp() {
    for (; told_ < controller_.shown(); ++told_) {
        news_ << actionText(controller_.match(), told_);
    }
    constexpr qsizetype mostRepeated = 12;
    news_ = news_.last(std::min(news_.size(), mostRepeated));
}

void Announcer::follow(const Prompt& prompt, std::optional<int> litMove) {
    const bool anythingNew = told_ < controller_.shown();
    catchUp();
    if (controller_.phase() == Phase::Showing || controller_.phase() == Phase::Thinking) {
        if (anythingNew) {
            announceAsName(page_, news_.last());
        }
        return;
    }
    const QString past = news_.join(' ');
    const bool repeated = std::exchange(lastPrompt_, prompt.headline) == prompt.headline;
    QStringList words{past, repeated && !anythingNew ? QString() : prompt.headline,
                      past.contains(prompt.note) ? QString() : prompt.note};
    for (const Choice& choice : prompt.choices) {
        if (!litMove || choice.number == *litMove + 1) {
            words << QString("%1: %2.").arg(QString::number(choice.number), choice.text)
                  << choice.spoken;
        }
    }
    news_.clear();
    words.removeAll(QString());
    announceAsName(page_, words.join(' '));
}

}  // namespace vimanam
