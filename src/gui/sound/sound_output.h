#pragma once

#include <QObject>
#include <QTimer>

#include <memory>

#include "gui/sound/mixer.h"

namespace vimanam {

/// The system's sound output. It is opened for a sound and let go soon after, so it costs nothing
/// at start-up or while the game waits. Without one, nothing is heard and nothing is said.
class SoundOutput : public QObject {
    Q_OBJECT

public:
    explicit SoundOutput(QObject* parent);

    /// Whether the program was built with a library for sound.
    [[nodiscard]] static bool isBuiltIn();

    void play(Sound sound);
    void hush();

private:
    Mixer mixer_;
    /// Reads the mixer.
    std::unique_ptr<QObject> sink_;
    QTimer silence_;
};

}  // namespace vimanam
