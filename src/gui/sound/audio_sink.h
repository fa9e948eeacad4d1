#pragma once

#include <QObject>

#include <memory>

#include "gui/sound/mixer.h"

namespace vimanam {

/// Plays the mixer on the system's usual device for as long as the result lives, through whichever
/// of Qt Multimedia and miniaudio the build found. Null if there is nothing to play on.
[[nodiscard]] std::unique_ptr<QObject> openAudioSink(Mixer& mixer);

}  // namespace vimanam
