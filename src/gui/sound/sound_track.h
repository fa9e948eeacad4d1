#pragma once

#include <QObject>

#include "gui/board/presenter.h"
#include "gui/sound/synthesis.h"

namespace vimanam {

/// Chooses the sounds that go with what is shown, and plays them unless the program is muted.
class SoundTrack : public QObject {
    Q_OBJECT

public:
    SoundTrack(const Settings& settings, QObject* parent);

    void follow(const Controller& controller, const Presenter& presenter);

signals:
    void sounded(vimanam::Sound sound);

private:
    void sound(Sound sound);

    const Settings& settings_;
};

}  // namespace vimanam
