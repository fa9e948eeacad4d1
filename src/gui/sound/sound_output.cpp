#include "gui/sound/sound_output.h"

#include <QGuiApplication>

#include "gui/sound/audio_sink.h"

namespace vimanam {

SoundOutput::SoundOutput(QObject* parent) : QObject(parent) {
    constexpr int longerThanAnySound = 2500;
    silence_.setSingleShot(true);
    silence_.setInterval(longerThanAnySound);
    connect(&silence_, &QTimer::timeout, this, &SoundOutput::hush);
}

bool SoundOutput::isBuiltIn() {
#ifdef VIMANAM_SOUND
    return true;
#else
    return false;
#endif
}

void SoundOutput::play(Sound sound) {
    if (QGuiApplication::platformName() == "offscreen") {
        return;  // Nobody is there to listen.
    }
    // One try for each run of sounds, so that a missing device is not looked for at every tap.
    if (!silence_.isActive()) {
        sink_ = openAudioSink(mixer_);
    }
    if (sink_) {
        mixer_.start(sound);
    }
    silence_.start();
}

void SoundOutput::hush() {
    silence_.stop();
    sink_.reset();
    mixer_.hush();
}

}  // namespace vimanam
