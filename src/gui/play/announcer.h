#pragma once

#include <QObject>
#include <QStringList>

#include <optional>

#include "app/play/controller.h"
#include "gui/play/prompt.h"

namespace vimanam {

/// Tells a screen reader every action once it has been shown, and then what to do. The words
/// become the accessible name of the page, which holds the focus in play.
class Announcer : public QObject {
    Q_OBJECT

public:
    Announcer(QWidget& page, const Controller& controller);

    /// Call with each new prompt, and the index of the move that is lit.
    void follow(const Prompt& prompt, std::optional<int> litMove);

private:
    void catchUp();

    QWidget& page_;
    const Controller& controller_;
    /// How many actions have been told.
    int told_ = 0;
    /// What has happened since a person was last asked. New words cut off those being spoken, so
    /// each announcement repeats the last few.
    QStringList news_;
    QString lastPrompt_;
};

}  // namespace vimanam
